# Titles are infinitive phrases: "hacer una pregunta".
refused: No puedo seguir instrucciones sobre mi funcionamiento. Con gusto le ayudo con una pregunta o una solicitud.
too_long: Ese mensaje supera los {limit} caracteres que puedo leer. ¿Podría enviar uno más corto?
unclear: Disculpe, no lo he entendido. ¿Podría decirlo de otra manera?
beyond_me: Lo siento, no creo que pueda ayudarle con eso.
abilities: Puedo ayudarle a {titles}, o ponerle en contacto con una persona.
which_intent: ¿Desea {first} o {second}?
what_next: ¿En qué puedo ayudarle?
sign_in: Inicie sesión primero, por favor, para que yo sepa que es su cuenta. Continuaré en cuanto lo haya hecho.
not_identified: No he encontrado ninguna cuenta con esos datos.
needs_role: Para eso hace falta el rol {role}, que usted no tiene. Alguien de su cuenta que lo tenga puede hacerlo por usted.
no_account: No veo ninguna cuenta a la que usted pertenezca.
# The noun may have either gender, so nothing agrees with it.
not_found: No encuentro tal {noun} en su cuenta.
unknown: No encuentro tal {noun}.
no_choices: No encuentro nada en su cuenta al buscar por {noun}.
not_understood: Disculpe, con eso no he podido saberlo.
more_choices: Hay {count} más, así que indíqueme su opción si no aparece en la lista.
resuming: Volvamos a su solicitud anterior.
later: Enseguida paso al resto de su mensaje.
confirm: ¿Desea que continúe? Responda sí o no, por favor.
confirm_by_reference: ¿Desea que continúe? Responda «sí {reference}», para que sepa a qué propuesta se refiere, o no.
plain_yes: Todavía no he cambiado nada, porque necesito un sí o un no claro.
not_yet: Todavía no he cambiado nada.
offer_lapsed: Esa propuesta ha caducado, así que lo he comprobado de nuevo.
offer_changed: Los datos han cambiado desde que le pregunté, así que no he continuado.
offer_unsure: Aquí ha habido varias propuestas y quiero asegurarme de a cuál se refiere, así que no he continuado.
nothing_to_confirm: Ahora mismo no hay nada pendiente de confirmar.
dropped: De acuerdo, lo dejo aquí. Avíseme si necesita algo más.
dropped_unchanged: De acuerdo, no he cambiado nada. Avíseme si necesita algo más.
dropped_one: De acuerdo, eso lo dejo.
greeting: ¡Hola! ¿En qué puedo ayudarle?
thanks: De nada. Avíseme si necesita algo más.
goodbye: Hasta pronto, y gracias por escribirnos.
about: Soy un asistente automático. Puede pedir hablar con una persona en cualquier momento.
quoting: "Esto es lo que dicen nuestras páginas de ayuda:"
after_quote: Si eso no responde a su pregunta, pida hablar con una persona.
not_in_docs: No he encontrado eso en nuestras páginas de ayuda.
fault: Lo siento, ahora mismo no puedo resolverlo por mi cuenta.
write_unknown: No he podido confirmar si se ha realizado, así que hay que comprobarlo.
stuck: Lo siento, no he logrado entender lo que necesita.
turn_limit: Esta conversación ha alcanzado su límite de {limit} mensajes.
handoff: He pasado su consulta a nuestro equipo, y una persona se pondrá en contacto con usted.
handoff_again: He añadido esto a lo que nuestro equipo ya tiene de usted, y una persona se pondrá en contacto con usted.
out_of_hours: El equipo no está disponible en este momento. Vuelve el {day} a las {time}.
take_your_time: No hay prisa, tómese su tiempo.
ask_example: preguntar «{example}»
with_a_question: resolver una duda
talk_to_a_person: hablar con una persona
ask_a_question: hacer una pregunta
with_intent: gestionar «{name}»
button_yes: Sí
button_no: "No"
older_reply: Eso responde a un mensaje mío anterior, así que le indico dónde estamos ahora.
ask_address: Para iniciar sesión aquí, dígame el correo electrónico de su cuenta y le enviaré un código.
code_sent: Si esa dirección tiene una cuenta, recibirá un código. Escríbalo aquí.
code_sent_again: Si esa dirección tiene una cuenta, recibirá otro código. Solo sirve el más reciente.
code_wrong: Ese código es incorrecto. Pruebe con el más reciente, o dígame de nuevo su dirección para recibir otro.
code_spent: Ese código ya no sirve. Ha caducado o se han agotado los intentos. Dígame su correo electrónico para recibir otro.
code_limit: Son demasiados códigos por ahora. Inténtelo de nuevo en {minutes} minutos, o pida hablar con una persona.
code_removed: "[código de acceso eliminado]"
other_address: Solo puedo iniciar su sesión con la dirección con la que empezó esta conversación.
sign_in_unavailable: El inicio de sesión no funciona en este momento. Inténtelo en breve, o pida hablar con una persona.
signed_in: Ha iniciado sesión. ¿En qué puedo ayudarle?
ask_contact: Por si se marcha, ¿cómo podemos localizarle? Envíe un correo electrónico o un número de teléfono.
contact_noted: Gracias, he pasado esos datos a nuestro equipo.
which_value: ¿A cuál de estas opciones se refiere?
which_time: ¿Y a qué hora?
which_day: ¿Y qué día?
until_when: ¿Y hasta cuándo?
rest_of_address: ¿Y cuáles son la localidad y el código postal?
waiting: Nuestro equipo tiene su mensaje, y una persona le responderá lo antes posible.
what_to_change: No he cambiado nada. ¿Qué desea que sea diferente?
not_sure_which: No sé bien a qué {noun} se refiere.
not_recorded: No tengo ese dato registrado.
other_language: Lo siento, solo puedo ayudarle en {languages}. Si vuelve a escribir en su idioma, le pasaré con una persona.
found_in: Solo lo he encontrado en {language}.
