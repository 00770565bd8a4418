# What a letter has around what it says. Each pattern is for one whole line.
salutation: |
  (?:hi|hello|hey|dear|good (?:morning|afternoon|evening))\b(?: [\w./]{1,30}){0,3}[,!:.]?
  to whom it may concern[,:.]?
# A name may follow it on the same line.
closing: |
  (?:(?:kind|kindest|best|warm|warmest|with|many) ){0,2}(?:regards|wishes|thanks)(?: again| in advance| so much)?
  thank you(?: very much| so much)?|all the best|best|cheers|warmly|(?:yours )?(?:sincerely|faithfully|truly)|yours
client_line: |
  sent (?:from|with|via|using) (?:(?:my|a|the) )?(?:(?:i?phone|ipad|android|mobile|cell|smartphone|device|tablet|samsung|galaxy|pixel|huawei|blackberry|windows|mail|email|outlook|yahoo|aol|gmail|proton|protonmail|secure|app|ios|mac|for|on|10)[ .]{0,2}){1,7}
  get (?:outlook|bluemail) for (?:ios|android|mac)(?: ?<?https?://aka\.ms/\w{1,20}>?)?
# Under a signature, a firm's legal notice opens with a line that has this. It never has a word of `writer`.
disclaimer: |
  \bthis (?:e-?mail|message|communication)\b.{0,80}\b(?:confidential|privileged|intended (?:solely|only|for))
  \bintended recipient\b|\bif you (?:have )?received? (?:this|it)(?: \S+)? (?:in error|by mistake)|\bbefore printing\b
writer: i i'm i'd i'll i've me my
# These begin the quoted history. A mail client may break the first over two lines.
attribution: |
  on .{5,200} ?wrote ?:
separator: |
  -{2,20} ?(?:original|forwarded) message ?-{0,20}|begin forwarded message:|_{5,200}
first_field: |
  \*?from: ?\*?.{1,200}
field: |
  \*?(?:from|sent|date|to|cc|subject|reply-to): ?\*?.{0,200}
# In a heading, and so no sign that the customer wrote it.
heading_words: on at wrote am the team help
# A line with one of these is a sentence, not part of a signature.
talk: i i'm i'd i'll i've me my we you your it it's this that is was are am has have please get want need
# Words that are no name, beyond the everyday ones and the hedges.
not_names: |
  monday tuesday wednesday thursday friday saturday sunday weekend morning afternoon evening human person agent operator
  manager supervisor someone fraud urgent lawyer solicitor
automatic: |
  \bauto(?:matic|mated)?[ -]?(?:reply|response|responder|message|generated)|\bout of (?:the )?office\b
  \b(?:do not|don't) reply\b|\b(?:we(?: have|'ve)?) received your\b|\byour \w{1,20} has been (?:received|logged)\b
  \bthank(?:s| you) for (?:contacting|your (?:e-?mail|message|enquiry|inquiry))|\bundeliverable\b|\bdelivery status notif
