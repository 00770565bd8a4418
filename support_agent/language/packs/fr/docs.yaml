untitled: Aide

lacks_answer: "une réponse à : {question}"
lacks_words: "toute mention de : {words}"
lacks_amount: la quantité demandée, dans {page}
lacks_docs: "des pages d'aide : aucune n'a encore été importée"

probes:
  À quelle heure la bibliothèque ferme-t-elle le dimanche ?:
    "Visite\nLe dimanche, les salles de lecture sont ouvertes de midi à dix-sept heures."
  Puis-je prendre le train avec mon chien ?:
    "Voyager avec des animaux\nDeux animaux au plus voyagent gratuitement s'ils sont tenus en laisse."
  mon four ne chauffe pas:
    "Dépannage\nSi le four reste froid, vérifiez que la minuterie n'est pas en mode automatique."
  Comment renouveler mon passeport ?:
    "Passeports\nFaites la demande en ligne avec une photo récente et envoyez-nous le document périmé."
  La salle de sport est-elle comprise dans le prix de la chambre ?:
    "Équipements\nLes clients de l'hôtel accèdent au centre de remise en forme sans supplément."
  À quelle fréquence faut-il arroser un cactus ?:
    "Soin des plantes\nLes plantes grasses n'ont besoin d'eau que lorsque la terre est bien sèche."
  Puis-je repasser l'examen en cas d'échec ?:
    "Rattrapage\nLes étudiants sous la moyenne ont droit à un autre essai en août."
  Où jeter les piles usagées ?:
    "Recyclage\nApportez les piles et les ampoules au point de collecte des déchets dangereux."

on_page: "{heading}, page {number}"

contents: sommaire|table des mati[eè]res|sur cette page|dans cet article

faq_columns:
  question: questions?|q|faq
  answer: r[eé]ponses?|r|answers?
  category: cat[eé]gorie|th[eè]me|sujet|rubrique|category
  url: url|lien|link
