"""What the search knows of English in general. Nothing here belongs to one company's docs."""

import re

FILLER = frozenset(
    """
    a able about above abt actually advise after again against ago all almost along already also although always am
    an and another any anybody anyhow anymore anyone anything anyway anywhere apparently appreciate approximately
    are arent around as asap at back basically be because been before being below besides between both bother btw
    but by came can cannot cant cheers come comes cos could couldnt coz curious currently cuz dear definitely did
    didnt do does doesnt doing done dont down dr dunno during each either else enquire erm even ever every
    everything exactly excuse explain folks for from further generally get gets getting go goes going gone gonna got
    gotta grateful guys had hadnt hang has hasnt have havent having he hello her here hers hes hey hi him his hiya
    hmm honestly how howdy however hows hw i if im in inquire instead into is isnt it its itself ive just kind kinda
    kindly know let lets like lol long lot lots madam many mate may maybe me meanwhile might mine more most mr mrs
    ms much must my myself need needed needs neither no nor normally not nothing now of off oh ok okay on once one
    ones only onto or other others otherwise our ours ourselves out over own perhaps please pls plz possible
    possibly probably query quite r rather really regards right roughly said same say says seem seems shall she
    should shouldnt since sir so some somebody somehow someone something somewhere sorry still stuff such sure ta
    tell than thank thanks that thats the their theirs them then there theres these they theyre thing things this
    thnx tho those though through thru thx til till to too tried try trying typically u um under unfortunately until
    up upon ur us usually very via wanna want wanted wants was wasnt wat way we went were werent weve what whatever
    whats when where whereabouts wheres whether which while who whom whose wht why will wish with within without
    wonder wondering wont wot would wouldnt ya yall yeah yes yet you youll your youre yours yourself yous youse
    youve
    """.split()
)

# Rare in a small help centre and common in speech, so they say less about the subject than their rarity suggests.
EVERYDAY = """
afternoon allow answer appear ask available away bad become begin best better big bit bring call case certain chance
check choose day different easy end enough evening everybody everyone example far feel find fine first fit fix
front give good great guess half hand happen happy hear help hope hour huge idea include inside keep last late later
leave left let little live look made make matter mean meant mind minute moment month morning move new next nice
nobody normal number offer often old open option part past people person pick place point problem provide put question
read ready real reason recent run second see seen set several show side similar simple small soon sort start stay
stop suddenly support take taken talk think thought time today together told tomorrow tonight took top turn
understand use used using usual wait week weird well whole work write wrong year yesterday two three four five
monday tuesday wednesday thursday friday saturday sunday january february march april june july august september
october november december general quickly hit pair couple quick detail info
"""

SPELLINGS = re.compile(r"(?<=\w{3})is(?=(?:e[sdr]?|ing|ations?)$)")

PHRASES = {
    r"(?:log(?:s|ged|ging)?|sign(?:s|ed|ing)?)[ -]?(?:in|into|on)": "login",
    r"(?:log(?:s|ged|ging)?|sign(?:s|ed|ing)?)[ -]?(?:out|off)": "logout",
    r"sign(?:s|ed|ing)?[ -]up": "signup",
    r"set(?:s|ting)?[ -]up": "setup",
    r"(?:good (?:morning|afternoon|evening|day)|in general|by the way|out of interest|quick question)": "",
    r"e-mail": "email",
    r"(?:two|2|multi)[ -](?:factor|step)": "2fa",
    r"money back": "refund",
    r"(?:send|sent|sending)(?: \w+){0,2} back": "return",
    r"(?:turn|switch)(?:s|ed|ing)?(?: it| this| that)? on": "enable",
    r"(?:turn|switch)(?:s|ed|ing)?(?: it| this| that)? off": "disable",
    r"get rid of": "remove",
    r"(?:can'?t|cannot|don'?t|do not) (?:remember|recall)": "forgot",
    r"american express": "amex",
    r"(?:united kingdom|great britain)": "uk",
    r"united states(?: of america)?": "usa",
}

# A question's word is half matched by any other word of its group.
SYNONYMS = """
cost price pricing fee charge expensive cheap
pay payment paid bill billing charge
invoice receipt bill
refund reimburse repay
buy bought purchase order
cancel cancellation terminate unsubscribe stop end close
delete deletion remove removal erase wipe purge clear
change edit update modify switch alter rename amend swap replace
create add make new generate
enable activate
disable deactivate stop
setup install configure configuration installation
ship shipping deliver delivery post postage dispatch send sent courier
accept take support allow
forgot forgotten forget lost lose mislaid misplace reset recover
password passcode passphrase
login access
signup register registration join
team colleague coworker teammate member staff employee
person people human user
customer client
company business organization firm
site website
url link address
email mail inbox
phone mobile telephone
picture photo image avatar
limit maximum max cap quota allowance restriction
minimum min least
export download
import upload
keep kept store retain retention save hold held
show display view see appear visible
hide hidden exclude block ignore
error problem issue fail broken wrong
notify notification alert warn remind
discount coupon voucher promo
annual annually yearly year
monthly month
weekly week
plan tier subscription
data information info
secure security safe protect encrypt
transfer move migrate
contact reach
hours open opening
country abroad international overseas internationally worldwide
fast quick express speed
item product goods parcel package
begin start
"""
