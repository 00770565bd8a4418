untitled: Ayuda

lacks_answer: "una respuesta a: {question}"
lacks_words: "alguna mención de: {words}"
lacks_amount: la cantidad solicitada, en {page}
lacks_docs: "páginas de ayuda: aún no se ha cargado ninguna"

probes:
  ¿A qué hora cierra la biblioteca los domingos?:
    "Visitas\nLos domingos las salas de lectura abren de doce a cinco."
  ¿Puedo llevar a mi perro en el tren?:
    "Viajar con animales\nHasta dos mascotas viajan gratis si van con correa."
  mi horno no calienta:
    "Averías\nSi el horno sigue frío, compruebe que el temporizador no esté en automático."
  ¿Cómo renuevo mi pasaporte?:
    "Pasaportes\nSolicítelo con una foto reciente y envíenos el documento caducado."
  ¿El gimnasio está incluido en el precio de la habitación?:
    "Instalaciones\nLos huéspedes usan la sala de ejercicio sin coste adicional."
  ¿Cada cuánto hay que regar un cactus?:
    "Cuidado de las plantas\nLas suculentas solo necesitan agua cuando la tierra está seca del todo."
  ¿Puedo repetir el examen si suspendo?:
    "Recuperaciones\nQuien no apruebe tiene otra oportunidad en agosto."
  ¿Dónde tiro las pilas usadas?:
    "Reciclaje\nLleve las pilas y las bombillas al punto de residuos peligrosos."

on_page: "{heading}, página {number}"

contents: (?:tabla de )?contenidos?|[ií]ndice|en esta p[aá]gina|en este art[ií]culo

faq_columns:
  question: preguntas?|p|faq|consulta|questions?
  answer: respuestas?|r|answers?
  category: categor[ií]a|tema|secci[oó]n|category
  url: url|enlace|link
