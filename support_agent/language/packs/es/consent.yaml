# The whole vocabulary of a yes. The English pack explains each key of each file. All of this pack is model-written.
parts:
  very: |
    (?:(?:todo|muy|totalmente|completamente|absolutamente|perfectamente) ){0,2}
  good: |
    genial|estupendo|excelente|fenomenal|fant[aá]stico|ideal|s[uú]per|buen[ií]simo|maravilloso
  right: |
    correct[oa]s?|perfect[oa]s?
  that: |
    (?:todo )?(?:eso|esto)|todo|los datos
  is: |
    (?:{{that}} )?(?:es|son|est[aá]|est[aá]n|ser[ií]a)
  agreement: |
    s[ií]+|sip|👍|claro(?: que s[ií])?|por supuesto(?: que s[ií])?|desde luego|c[oó]mo no|sin duda|afirmativo|exact(?:o|amente)|efectivamente
    {{very}}{{right}}|{{is}} {{very}}(?:{{right}}|{{good}})|(?:todo est[aá]|est[aá] todo) (?:bien|en orden)|(?:eso|as[ií]) es|eso mismo
    (?:{{that}} )?(?:me|nos) (?:parece|viene|va) {{very}}(?:bien|{{right}}|{{good}})|(?:{{that}} )?(?:me|nos) (?:vale|sirve)|suena {{very}}bien
    (?:estoy|estamos) {{very}}(?:de acuerdo|conformes?)|conforme|trato hecho
    (?:lo )?(?:confirmo|confirmamos|acepto|aceptamos|apruebo|autorizo)|confirmad[oa]|aceptado|aprobado
    adelante(?: con (?:ello|eso))?|(?:sigue|siga) adelante|dale|hazlo|h[aá]galo|h[aá]ganlo|hag[aá]moslo|proced[ae]n?|contin[uú][ae]n?
    (?:puedes?|pueden) (?:proceder|continuar|seguir adelante)|(?:eso )?es (?:justo |exactamente )?lo que (?:quiero|quer[ií]a|necesito)

agrees: ¡*{{agreement}}

mildly_agrees: |
  ¡*(?:ok(?:ay|ey)?|vale|de acuerdo|(?:est[aá] |muy )?bien|{{good}})
parting: |
  \b(?:gracias|agradezco|amable|ah|oh|adi[oó]s)\b|🙏

# Without its accent, "si" before a verb or a pronoun is "if": "si es correcto".
no_yes: |
  \bsi (?!(?:s[ií]|por ?fa\w*|claro|gracias|muchas|adelante|dale|perfecto|correcto|exacto|de acuerdo|por supuesto|confirmo|acepto|se[nñ]ora?|ok|hazlo|\w{3,}[aei]r|(?!instal|regal)\w{3,}(?:a|[aei]r)l[oa]s?|\w*[áé]\w+el[oa]s?)\b)\w
  \bs[i] ?(?:\.\.|…)|\bcomo no \w|^\W*(?:(?:ya|y)\b\W*)+(?:ok\W*)?$

courtesy: |
  ¡*(?:(?:muchas |much[ií]simas |mil )?gracias(?: por (?:su|tu|la) ayuda| de antemano)?|(?:se|te) lo agradezco|muy amable)|🙏
  ¡*(?:por ?favor|porfa|hola|buenas(?: tardes| noches)?|buenos d[ií]as)|ah|oh|pues|entonces|ahora(?: mismo)?|y|se[nñ]ora?|todo bien|por m[ií]
  sin problemas?|no hay problema|(?:lo |eso )?quiero|estoy segur[oa]|(?:es )?(?:ese|esa)(?: mism[oa])?|lo es|(?:puedes?|pueden) hacerlo

often_mistyped: gracias adelante

objects: lo la los las el mi mis eso esto este esta ese esa de del me
determiners: el la los las mi mis este esta ese esa nuestro nuestra
pronoun: eso
stand_in: ""
links: a para
carries_out: ""
noun_endings: ""
inflects: true
undertaking: |
  \b(?:puedo|podr[ií]a|voy a|(?:quiere|desea) que) ([^.,;:!?]{1,120})

refuses: |
  ¡*(?:n|no+|nop|para nada|ni hablar|de ninguna manera|en absoluto|(?:mejor|claro que|creo que|prefiero que|hoy|esta vez) no)|👎
  no (?:me|nos) (?:interesa|sirve|convence)(?: (?:la|esa|su|tu) oferta)?|no estoy interesad[oa]|paso|lo rechazo
  no (?:lo|la) (?:quiero|necesito)|no (?:quiero|necesito) (?:la|el|esa|ese|ninguna?) (?:oferta|descuento)
softens: |
  lo siento|perd[oó]n|pero|aun as[ií]|igualmente|de todos modos|de todas formas|la verdad|sinceramente|bueno|ok|vale|(?:ya )?lo he decidido
  (?:gracias por|agradezco) (?:la|su|tu) oferta
contented: |
  quedo quedarme quedamos sigo seguir seguiré seguire continuar bien contento contenta vale ok así asi igual preocupes
  preocupe
insists: |
  (?:yo )?(?:(?:a[uú]n|todav[ií]a|solo|s[oó]lo|simplemente) )?(?:quiero|queremos|prefiero|necesito|deseo|quisiera|sigo queriendo)
  puedes?|podr[ií]as?|solo|simplemente|s[ií]

hedges: |
  n no nop nunca jamás jamas nada ningún ningun ninguno ninguna ni tampoco detén deten detenga alto cancela cancelar
  anula anular deshacer rechazo olvida olvídalo olvidalo olvide ignora deja déjalo dejalo deje mantén manten mantener
  mejor prefiero lugar vez incorrecto incorrecta mal equivocado equivoqué equivoque error uy ups perdón perdon perdona
  broma dudo cambio cambiar cambié cambie corrección correccion otro otra distinto diferente refería referia excepto
  salvo menos sin pero aunque sino si solo siempre mientras condición condicion depende cuando después despues antes
  hasta primero luego espera espere momento pausa tarde mañana manana próximo proximo próxima proxima minuto segundo
  quizá quiza quizás quizas tal probablemente pensar pensarlo pienso revisar comprobar realidad hmm mmm eh pd gratis
  gratuito reembolso
