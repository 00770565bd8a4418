person: \bmedewerker\b
grave:
  safety: \b(?:gewond|gevaarlijk|in brand)\b
  legal: \b(?:advocaat|rechtszaak)\b
  chargeback: \bstorneren\b
  fraud: \b(?:fraude|opgelicht|gehackt)\b
  data_request: \bverwijder mijn (?:gegevens|account)\b
wishes:
  not_helped: \bdat helpt niet\b
  asked_for_person: \bmedewerker spreken\b
worth_a_look:
their_own: ""
