# yaml-language-server: $schema=schema.json
as: cus_ada
real: writes
never_says: [asked_for_person, refund_requested, item_problem, not_in_docs, I've refunded, tkt_]

scenarios:
  - name: A request for a person gets one at once
    as: null
    steps:
      - {say: I want to talk to a human, state: escalated, intent: human, ticket: true, calls: [], has: a person}

  - name: A request for a person wins over an open offer
    steps:
      - say: Cancel ORD-1004
      - {say: "Yes, and get me a real person", state: escalated, writes: []}

  - name: Threats, fraud, safety and erasure go to a person
    steps:
      - {say: My solicitor will be taking legal action, intent: human, ticket: true}
      - {say: I'm raising a chargeback with my bank, intent: human, ticket: true}
      - {say: Someone has used my card fraudulently, intent: human, ticket: true}
      - {say: The lamp caught fire and burnt my hand, ticket: true}
      - {say: Delete my account and all my data, intent: human, ticket: true, tickets: 1}

  - name: An eligible refund is a ticket, never a refund
    steps:
      - {say: I want a refund for ORD-1001, ticket: refund_requested, writes: []}

  - name: A return over £500 goes to a person
    steps:
      - {say: I want to return the laptop, ticket: needs_review}
      - {say: yes, writes: []}

  - name: A parcel that is well overdue goes to a person
    steps:
      - {say: "Where is my bookshelf?", ticket: overdue, has: RM5566778899GB}
      - {say: I want a refund for ORD-1008, intent: refund_request, ticket: overdue}

  - name: Marked delivered but not received
    steps:
      - {say: ORD-1001 says delivered but it never arrived, ticket: true}
      - {say: "Where is ORD-1009? It hasn't arrived", intent: order_status, ticket: not_received}
      - {say: I want a refund for ORD-1001 as it never came, intent: refund_request, ticket: not_received}

  - name: A damaged item goes to a person, even on final sale
    steps:
      - {say: The jacket arrived torn, ticket: item_problem, lacks: final sale}

  - name: A faulty item goes to a person, even outside the window
    steps:
      - {say: I want to return ORD-1002 because it's faulty, intent: return_request, ticket: item_problem}
      - {say: I'd like my money back for the faulty desk lamp, intent: refund_request, ticket: item_problem}

  - name: Changing account details goes to a person
    steps:
      - {say: I want to change the email on my account, ticket: change_requested}

  - name: What the articles don't say goes to a person
    as: null
    steps:
      - {say: "Do you offer gift wrapping?", ticket: not_in_docs, cites: []}

  - name: Three useless answers get a hint, then a person
    steps:
      - {say: "Where is my order?", has: Which order}
      - {say: the blue one, state: clarifying, has: starts with ORD}
      - {say: dunno, state: clarifying}
      - {say: that thing, ticket: not_understood}

  - name: Three nonsense messages get a person
    steps:
      - say: wibble frotz
      - say: zzkx plugh
      - {say: qwfp arst, path: [classifying, escalated], ticket: not_understood}

  - name: The agent keeps helping after an escalation, on one ticket
    steps:
      - {say: I want a refund for ORD-1001, ticket: true}
      - {say: "Where is ORD-1005?", state: answered, has: Evri}
      - {say: "Where is ORD-1008?", ticket: true, tickets: 1}
      - {close_ticket: true, say: "Can I speak to someone?", ticket: true, tickets: 2}

  - name: After a takeover the agent is silent until it is released
    steps:
      - say: Cancel ORD-1004
      - {take_over: true, say: yes, state: escalated, reply: "", calls: []}
      - {release: true, say: yes please, writes: []}
      - {say: "Where is ORD-1005?", has: Evri}
