salutation: |
  ¡?(?:hola|buenas(?: tardes| noches)?|buenos d[ií]as|buen d[ií]a|estimad[oa]s?|querid[oa]s?)\b(?: [\w./]{1,30}){0,3}[,!:.]?
  (?:a quien corresponda|muy se[nñ]ores m[ií]os)[,:.]?
closing: |
  (?:reciban? )?(?:un )?(?:cordial )?saludos?(?: cordial(?:es)?)?|(?:muy )?atentamente|cordialmente|un abrazo
  (?:muchas |mil )?gracias(?: de antemano| y un saludo)?
client_line: |
  enviado (?:desde|con) (?:mi |el )?(?:(?:iphone|ipad|android|m[oó]vil|celular|tel[eé]fono|dispositivo|samsung|galaxy|outlook|correo|yahoo|mail|gmail|para|de|ios|windows)[ .]{0,2}){1,6}
  obtener outlook para (?:ios|android|mac)(?: ?<?https?://aka\.ms/\w{1,20}>?)?
attribution: |
  el .{5,200} ?escribi[oó] ?:
separator: |
  -{2,20} ?mensaje (?:original|reenviado) ?-{0,20}|inicio del mensaje reenviado:|_{5,200}
first_field: |
  \*?de: ?\*?.{1,200}
field: |
  \*?(?:de|enviado(?: el)?|fecha|para|cc|asunto|responder a): ?\*?.{0,200}
heading_words: el a la las de escribió escribio equipo ayuda
talk: yo me mi mis nosotros usted tú tu su lo eso esto es era son está esta ha he tengo favor quiero necesito
not_names: |
  lunes martes miércoles miercoles jueves viernes sábado sabado mañana manana tarde noche humano persona agente operador
  encargado supervisor alguien fraude urgente abogado
automatic: |
  \b(?:respuesta|mensaje|correo) autom[aá]tic[oa]|\bgenerado autom[aá]ticamente|\bfuera de la oficina\b|\bno responda\b
  \bhemos recibido (?:su|tu)\b|\bgracias por (?:contactar|(?:su|tu) (?:correo|mensaje|consulta))|\bno se (?:puede|pudo) entregar el (?:mensaje|correo)
disclaimer: |
  \beste (?:correo|mensaje)\b.{0,80}\bconfidencial
writer: yo me mi mis
