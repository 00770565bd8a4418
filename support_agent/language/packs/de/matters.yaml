# These also read messages in other languages, so none may match an ordinary word of one: "Brand", "Gift".
parts:
  person: |
    mensch(?:en)?|person|\w{0,12}mitarbeiter(?:in|n)?|\w{0,8}berater(?:in)?|sachbearbeiter(?:in)?|vorgesetzte[nr]?|chef(?:in)?
    jemand(?:e[mn])?|kolleg(?:en?|in)|kunden(?:service|dienst|betreuung|support)|gesch[aä]e?ftsf[uü]e?hr\w+|teamleit\w+
  money: |
    abbuchung(?:en)?|zahlung(?:en)?|belastung(?:en)?|buchung(?:en)?|transaktion(?:en)?|lastschrift(?:en)?|betrag|geld
  mine: |
    (?:mein|unser)\w{0,2} (?:\w+ )?
  erase: |
    (?:ge)?l[oö]e?sch(?:en?|t)?|entfern(?:en?|t)|schliessen?|geschlossen|aufl[oö]e?sen|deaktivier(?:en?|t)
  data: |
    (?:kunden|benutzer|nutzer)?(?:konto|kontos|account|accounts|daten|profil)

person: \b{{person}}\b

grave:
  safety: |
    \bfeuer gefangen|\bfing\w{0,2} (?:\w+ ){0,2}feuer|\bin (?:brand|flammen)\b|\b(?:brand|erstickungs|verletzungs|lebens)gefahr
    \b(?:stromschlag|stichflamme|explodiert\w{0,2}|verletzung(?:en)?|verbrennung(?:en)?|qualm\w{0,3}|geraucht|raucht|funken|gebrannt)\b
    \bverletzt\b|\ballergische\w? (?:reaktion|schock)|\b(?:mich|mir|sich) (?:\w+ ){0,5}(?:verbrannt|geschnitten|verbr[uü]e?ht)\b
    \briecht (?:\w+ ){0,2}(?:verbrannt|verschmort|rauch)\b|\brauch (?:kam|kommt|aus)\b|\b(?:kam|kommt) rauch\b|\bzu (?:brennen|rauchen)\b
    \b(?:ist|sind|war) (?:\w+ ){0,2}(?:lebens)?gef[aä]e?hrlich\b|\b(?:ins|im) krankenhaus\b|\bnotaufnahme|\bsuizid|\bselbstmord|\bmich umbringen
  legal: |
    \b(?:rechts)?(?:anwalt|anw[aä]e?lt)(?:s|in|en?)?\b|\bverklage|\bklage (?:ein|erheb|gegen)|\b(?:rechtliche|juristische|gerichtliche)n? (?:schritte|mittel)
    \b(?:vor|zum) gericht\b|\b(?:gerichtlich|rechtlich|juristisch) (?:\w+ ){0,3}vor|\bverbraucher(?:zentrale|schutz)|\bschlichtungsstelle
    \b(?:abmahnung|mahnbescheid|strafanzeige)|\banzeige (?:\w+ ){0,3}erstatt|\berstatte (?:\w+ )?anzeige
  chargeback: |
    \br[uü]e?ck(?:buchung|lastschrift|belastung)|\b{{money}}\b[^.?!]{0,40}\b(?:zur[uü]e?ck ?(?:buchen|holen) lassen|anfechten|widersprechen)
    \b(?:widerspreche|fechte) (?:\w+ ){1,2}{{money}}\b|\bk[aä]e?uferschutz
    \b(?:bank|kreditkarten\w+)\b[^.?!]{0,50}\b(?:zur[uü]e?ck ?(?:zu)?(?:buch|hol)|anfecht|widerspr|reklamier)
    \b(?:buche|hole) [^.?!]{0,40}\b(?:[uü]e?ber|bei|von) meiner? bank\b
  fraud: |
    betrug(?! (?:nur |etwa |rund |[uü]e?ber )?[\d€£$])|\bbetr(?:[ü]|ue)g|\bbetrogen\b|\bgehackt\b|\bidentit[aä]e?tsdiebstahl|\b(?:unbefugt|unautorisiert|unberechtigte|nicht autorisiert)|\bmissbrauch
    (?:karte|kartendaten|zugangsdaten)\b[^.?!]{0,25}\b(?:gestohlen|geklaut)|\bgestohlene\w? \w{0,8}karte
    \b(?:jemand|fremde[rs]?|unbekannte[rs]?)\b[^.?!]{0,40}\b{{mine}}\w{0,8}(?:karte|konto|account|namen)\b[^.?!]{0,40}\b(?:[bg]e?nutzt|verwendet|bestellt|\w{0,3}gekauft|bezahlt|eingeloggt|zugegriffen|[uü]e?bernommen)
    \bjemand (?:\w+ ){0,2}(?:benutzt|nutzt|verwendet|zugriff auf|zugang zu) {{mine}}\w{0,8}(?:karte|konto|account)
    \b(?:{{money}}|bestellung(?:en)?)\b[^.?!]{0,40}\b(?:nicht|nie) (?:von mir\b|(?:\w+ )?(?:get[aä]e?tigt|autorisiert|veranlasst|aufgegeben|genehmigt))
    \b{{money}},? (?:\w+ ){0,4}(?:nicht kenne|kenne ich nicht)|\b(?:er)?kenne (?:\w+ ){1,2}{{money}} nicht|\bunbekannte\w? {{money}}\b
  data_request: |
    (?<!\baus )(?<!\bin )(?<!\bvon )\b(?:{{mine}}|das |alle (?:\w+ )?){{data}}\b(?: (?!und\b|aber\b)\w+){0,5} {{erase}}\b|^\W*{{data}} {{erase}}\b
    \b{{erase}} (?:sie )?(?:bitte )?(?:sofort )?(?:alle? |s[aä]e?mtliche )?(?:{{mine}}|das |die |alle ){{data}}\b
    \bl[oö]e?schung (?:\w+ ){1,3}{{data}}\b|\b(?:konto|daten|account)l[oö]e?schung|\brecht auf (?:vergessen|l[oö]e?schung|auskunft)
    \bdsgvo\b|\bdatenauskunft|\bauskunft [uü]e?ber (?:\w+ ){1,3}daten\b|\bdaten (?:\w+ ){0,3}[uü]e?ber mich\b|\b[uü]e?ber mich gespeichert

wishes:
  not_helped: |
    \b(?:hilft|hilfst|helfen) (?:mir |uns )(?:\w+ ){0,2}nicht\b|\bdas hilft (?:\w+ )?nicht\b|\bnicht (?:\w+ )?(?:hilfreich|(?:weiter)?geholfen)\b
    \bbeantwortet (?:\w+ ){0,2}nicht\b|\bnicht (?:meine frage|beantwortet|was ich gefragt)|\b(?:bist|sind|das ist) (?:\w+ )?(?:nutzlos|keine hilfe)
  asked_for_person: |
    \bmich (?:\w+ ){0,2}{{person}} (?:\w+ )?(?:zur[uü]e?ck|an)rufen\b
    ^(?![^.?!]{0,80}\b(?:nicht|keine\w?) (?:mit|zu|an)\b)(?:.{0,2000}?\W)?(?:mit|einen|eine|den|ihren) (?:\w+ ){0,2}{{person}} (?:\w+ ){0,3}(?:sprechen|reden|chatten|telefonieren|verbinden|verbunden)\b
    \b(?:verbinde\w?|verbinden sie|stell\w{0,2}|leite\w?) (?:sie )?mich (?:\w+ ){0,2}(?:mit|zu[mr]?|an) (?:\w+ ){0,2}{{person}}\b
    \b(?:will|m[oö]e?chte|brauche|verlange|gib mir|geben sie mir|hol mir) (?:(?:bitte|jetzt|sofort|lieber) ){0,2}(?:einen|eine|ihren|den) (?:echten? |richtigen? )?(?:mensch(?:en)?|mitarbeiter(?:in)?|berater(?:in)?|vorgesetzten?|chef)\b(?! (?:\w+ ){0,3}(?:hinzu|einlad|entfern|l[oö]e?sch|anleg))
    ^\W*(?:bitte )?(?:ein(?:en?)? )?(?:echte[nr]? )?{{person}}\W*(?:bitte|sofort|jetzt|sprechen)?\W*$

worth_a_look: |
  feuer|brand|flamme|gefahr|gef[aä]e?hr|strom|explod|verletz|brenn|brannt|qualm|rauch|funken|allerg|geschnitten|verbr[uü]e?ht|riecht
  kranken|notauf|suizid|selbstm|umbring|anwalt|anw[aä]e?lt|klage|rechtl|jurist|gericht|verbraucher|schlicht|mahn|anzeige|r[uü]e?ck
  k[aä]e?ufer|bank|karte|betrug|betr[uü]e?g|betrog|hackt|identit|unbe|autoris|missbr|fremde|bestellung|l[oö]e?sch|recht auf|dsgvo|[uü]e?ber mich
  hilf|helfen|holfen|beantw|frag|nutzlos|{{money}}|konto|account|daten|profil|mensch|person|mitarb|berater|sachbearb
  vorgesetz|chef|jemand|kolleg|kunden|gesch[aä]e?ftsf|teamleit
their_own: |
  \bmit (?:meine|unsere)[mr] (?:chef|vorgesetzt)\w*
