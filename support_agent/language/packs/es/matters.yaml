# These also read messages in other languages, so none may match an ordinary word of one: "demande".
parts:
  person: |
    (?:ser )?humanos?|personas?|agentes?|representante|operadora?|asesora?|encargad[oa]|responsable|supervisora?|gerente|jef[ea]
    alguien|emplead[oa]|(?:atenci[oó]n|servicio) al cliente
  money: |
    cargos?|cobros?|pagos?|transacci(?:[oó]n|ones)|compras?|movimientos?
  erase: |
    (?:borr|elimin|suprim|cerr|cierr|desactiv)(?:ar|ir|a|e|en|an|es|ad|[eé]is)
  data: |
    cuenta|datos|informaci[oó]n|perfil

person: \b{{person}}\b

grave:
  safety: |
    \b(?:incendi[oó]|incendiad[oa]|en llamas|(?:prendi[oó]|prendido|cogi[oó])(?: en)? fuego|ardi[oó]|arder|ardiendo|chispas?|explot(?:[oó]|ado)|estall(?:[oó]|ado))\b
    \bdescarga el[eé]ctrica|\b(?:calambre|calambrazo)\b|\belectrocut(?:[eé]|[oó]|ado|ada)\b|\briesgo de (?:asfixia|incendio)|\breacci[oó]n al[eé]rgica
    \b(?:herid[oa]s?|lesionad[oa]|quemaduras?)\b|\b(?:me|se) (?:he |ha )?(?:quem(?:[eé]|[oó]|ado)|lastim(?:[eé]|[oó]|ado)|lesion(?:[eé]|[oó])|(?:hice|hizo|hecho) da[nñ]o)\b
    \bme (?:he )?cort(?:[eé]|ado)\b|\bse (?:ha )?cort(?:[oó]|ado) (?:el|la|un) (?:dedo|mano)|\b(?:ech\w+|sal\w+|solt[oó]|suelta) humo\b|\b(?:huele|olor|ol[ií]a) a (?:quemado|humo)
    \b(?:es|son|era) (?:\w+ )?peligros[oa]s?\b|\b(?:al|en el) hospital\b|\ba urgencias\b|\bsuicid(?:io|arme)|\b(?:matarme|quitarme la vida)\b
  legal: |
    \babogad[oa]s?\b|\b(?:acci(?:[oó]n|ones)|medidas|v[ií]a) (?:legal|judicial)|\b(?:demandar|denunciar)(?:l[eoa]s?|os|te|[eé]|emos)?\b
    \b(?:poner|pondr[eé]|presentar\w{0,4}|interponer) una (?:demanda|denuncia)\b|\b(?:a|en) (?:juicio|los tribunales)\b|\bjuzgados?\b
    \b(?:oficina|defensa|protecci[oó]n) (?:del?|al) consum|\bprofeco\b|\bomic\b|\bhoja de reclamaci
  chargeback: |
    \bcontracargos?\b|\b(?:disput|impugn)\w+ (?:el|este|ese|la|esta|un) {{money}}\b|\b(?:abrir|abrir[eé]|abierto) una disputa
    \b(?:banco|emisor de (?:la|mi) tarjeta)\b[^.?!]{0,40}\b(?:revier|revert|disput|retroced|reclam|bloque|anule|devuelva el (?:cargo|recibo))
    \b(?:revert|disput|reclam|devolver el (?:cargo|recibo))[^.?!]{0,40}\b(?:a|al|con|en|trav[eé]s de) (?:mi |el )?banco\b
  fraud: |
    \bfraud(?:e|ulent[oa])s?\b|\bestaf(?:a|ad[oa]|aron|adores)\b|\bno autorizad[oa]s?\b|\b(?:hacke|jaque|pirate)(?:ad[oa]|aron|[oó])\b|\b(?:robo|suplantaci[oó]n) de identidad
    \b(?:rob|clon)(?:ado|aron|[oó]) (?:la|mi|mis|los) (?:tarjeta|cuenta|datos|identidad)|\btarjeta (?:\w+ ){0,2}(?:robada|clonada)|\bsin mi (?:permiso|autorizaci[oó]n|consentimiento)
    \balguien (?:\w+ ){0,3}(?:us|utiliz|entr|acced|compr|pag|hizo|hecho)\w* (?:\w+ ){0,4}mi (?:tarjeta|cuenta)
    \bno reconozco (?:\w+ ){1,2}{{money}}\b|\b(?:{{money}}|pedidos?|cobraron|cobrado)\b[^.?!]{0,40}\bque (?:yo )?(?:no|nunca) (?:compr[eé]|he comprado|hice|he hecho|autoric[eé]|he autorizado|reconozco|realic[eé]|he realizado)\b
    \b(?:no|nunca) (?:hice|he hecho|autoric[eé]|he autorizado) (?:es[ea]|est[ea]) (?:{{money}}|pedido)\b
    \b{{money}} (?:que )?no (?:es|son) m[ií][oa]s?\b
  data_request: |
    \b{{erase}} (?:por favor |ya |definitivamente )?(?:tod[oa]s? )?(?:mis?|nuestr[oa]s?|la|los) (?:\w+ )?{{data}}\b|\bdar(?:me)? de baja (?:mi|la) cuenta
    \b(?:eliminaci[oó]n|borrado|supresi[oó]n|cierre|baja) de (?:todos )?(?:mis?|la|los) {{data}}\b|\bderecho (?:al olvido|de (?:supresi[oó]n|acceso))|\b(?:rgpd|lopd)\b
    \b(?:cuenta|datos) (?:\w+ ){0,2}(?:borrad|eliminad|suprimid)[oa]s?\b|\b(?:datos|todo lo) (?:\w+ )?que (?:tienen|ten[eé]is|tengan|guardan) (?:\w+ )?(?:sobre|de) m[ií]\b

wishes:
  not_helped: |
    \b(?:eso|esto) no (?:me )?(?:ayuda|ha ayudado|responde|es lo que (?:pregunt[eé]|he preguntado))\b|\bno me (?:est[aá]s? ayudando|ayudas|has ayudado)\b
    ^\W*no (?:me )?(?:ayuda|ha ayudado|ayud[oó]|es [uú]til)\W*$|\bno (?:has )?respond\w+ a mi pregunta|\beres (?:un )?in[uú]til|\bno sirves\b
  asked_for_person: |
    (?<!no quiero )(?<!no necesito )\b(?:hablar|chatear|contactar|comunicarme|p[aá]s[ae]n?me|pasarme|pasas?|p[oó]n(?:ga)?me|ponerme|comun[ií](?:ca|que)me|con[eé]ct[ae]me|transfi[eé]r[ae]me|transferirme) (?:\w+ ){0,2}(?:con|a) (?:\w+ ){0,2}{{person}}\b
    (?<!no )\b(?:quiero|necesito|prefiero|dame|exijo) (?:a )?(?:una?|el|su) (?:humano|persona|agente|operadora?|asesora?|supervisora?|encargad[oa])\b|\bme atienda (?:\w+ )?{{person}}\b
    ^\W*(?:una? )?{{person}}(?: real| humano)?\W*(?:por favor|porfa|ya)?\W*$

worth_a_look: |
  incendi|llamas|fuego|ard[ie]|chispa|explot|estall|descarga|calambr|electrocut|riesgo|al[eé]rgic|herid|lesion|quem|lastim|da[nñ]o|cort
  humo|peligros|hospital|urgencias|suicid|matarme|la vida|abogad|legal|judicial|demanda|denuncia|juicio|tribunales|juzgado|consum
  profeco|omic|reclamaci|disput|impugn|banco|tarjeta|fraud|estaf|autoriza|hacke|jaque|pirate|identidad|permiso|consentimiento
  {{money}}|cobra|pedido|{{data}}|derecho|rgpd|lopd|todo lo|ayud|respond|pregunt|[uú]til|sirves|{{person}}
their_own: |
  \bcon (?:mi|nuestr[oa]) (?:jef[ea]|supervisora?|equipo)\b
