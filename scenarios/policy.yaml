# yaml-language-server: $schema=schema.json
as: cus_ada
real: writes
now: 2027-05-03 12:00
never_says: [outside_window, final_sale, not_shipped, not_delivered, already_started, "{"]

scenarios:
  - name: An order outside the window is neither returned nor refunded
    steps:
      - {say: I want to return ORD-1002, state: answered, decision: outside_window, has: 30-day, ticket: false}
      - {say: I want a refund for ORD-1002, intent: refund_request, decision: outside_window, ticket: false}

  - name: Day 30 is in and day 31 is out, by the shop's own midnight
    steps:
      - {now: 2027-05-28 23:59, say: I want to return ORD-1001, decision: confirm}
      - {now: 2027-05-29 00:30, say: I'd like to return ORD-1001, decision: outside_window}

  - name: A final-sale item is neither returned nor refunded
    steps:
      - {say: "Can I send back the clearance jacket?", decision: final_sale, has: final sale}
      - {say: I want a refund for ORD-1003, intent: refund_request, decision: final_sale, ticket: false}

  - name: An order that hasn't shipped has nothing to send back
    steps:
      - {say: I want to return ORD-1004, decision: not_shipped, has: cancel}
      - {say: I want a refund for ORD-1004, intent: refund_request, decision: not_shipped}

  - name: An order on its way can't be returned yet
    steps:
      - {say: I want to return ORD-1005, decision: not_delivered}
      - {say: I want a refund for ORD-1005, intent: refund_request, decision: not_delivered}

  - name: A refunded order is finished with
    steps:
      - {say: I want to return ORD-1006, intent: return_request, decision: refunded}
      - {say: I want a refund for ORD-1006, intent: refund_request, decision: refunded, has: £25.00, ticket: false}
      - {say: Cancel ORD-1006, intent: cancel_order, decision: refunded}
      - {say: Change the delivery address on ORD-1006, intent: change_address, decision: refunded}

  - name: A cancelled order is finished with
    steps:
      - say: Cancel ORD-1004
      - {say: yes, writes: cancel_order}
      - {say: Cancel ORD-1004, intent: cancel_order, decision: cancelled, writes: []}
      - {say: I want to return ORD-1004, intent: return_request, decision: cancelled}
      - {say: I want a refund for ORD-1004, intent: refund_request, decision: cancelled}
      - {say: Change the delivery address on ORD-1004, intent: change_address, decision: cancelled}

  - name: A return that has been started says so
    steps:
      - say: I want to return ORD-1001
      - {say: yes, writes: start_return}
      - {say: I want to return ORD-1001, state: answered, decision: already_started, writes: []}
      - {say: I want a refund for ORD-1001, intent: refund_request, decision: already_started}
      - {say: "Has ORD-1001 been refunded yet?", decision: awaiting_return}

  - name: A shipped order can't be cancelled
    steps:
      - {say: Cancel ORD-1005, state: answered, decision: shipped, has: already shipped}
      - {say: yes, writes: []}

  - name: A delivered order can't be cancelled
    steps:
      - {say: Cancel ORD-1001, state: answered, decision: delivered, has: returned}

  - name: A shipped order's address is declined without asking for the new one
    steps:
      - {say: Change the delivery address on ORD-1005, state: answered, decision: shipped, lacks: new address}

  - name: A delivered order's address can't be changed
    steps:
      - {say: Change the delivery address on ORD-1001, state: answered, decision: delivered}

  - name: The address that it already has is asked for again
    steps:
      - say: Change the delivery address on ORD-1004
      - {say: "12 Analytical Row, London, N1 7AA", path: [deciding, clarifying], has: new address, writes: []}

  - name: Five days late is late, and six is a person
    steps:
      - {wait: 7 days, say: "Where is ORD-1005?", state: answered, decision: late, has: EVR2233445566}
      - {wait: 1 day, say: "Any news on ORD-1005?", ticket: overdue}

  - name: A return of exactly £500 needs no person
    stub: {get_order: {changes: {total: 500.00}}}
    steps:
      - {say: I want to return ORD-1001, decision: confirm}
      - stub: {get_order: {changes: {total: 500.01}}}
        say: I'd like to return ORD-1001
        ticket: needs_review

  - name: A yes with nothing pending writes nothing
    steps:
      - {say: yes, state: clarifying, calls: []}

  - name: A second yes writes nothing
    steps:
      - say: I want to return ORD-1001
      - {say: yes, writes: start_return}
      - {say: yes, writes: []}

  - name: A qualified yes writes nothing
    steps:
      - say: Cancel ORD-1004
      - {say: "yes, but only if it's free", state: clarifying, writes: []}

  - name: A yes after a digression writes nothing
    steps:
      - say: Cancel ORD-1004
      - {say: "How much is express shipping?", has: £8.95}
      - {say: yes, writes: []}

  - name: A yes to an expired offer gets a new offer
    steps:
      - say: Cancel ORD-1004
      - {wait: 31 minutes, say: yes, state: clarifying, decision: offer, writes: []}
      - {wait: 29 minutes, say: yes please, writes: cancel_order}

  - name: The price changes between the offer and the yes
    steps:
      - {say: Cancel ORD-1004, has: £120.00}
      - stub: {get_order: {changes: {total: 95.50}}}
        say: yes
        decision: offer
        has: £95.50
        writes: []

  - name: The order ships between the offer and the yes
    steps:
      - say: Cancel ORD-1004
      - stub:
          get_order:
            changes: {status: shipped, carrier: Evri, tracking_number: EVR0001, due_on: 2027-05-06}
        say: yes
        decision: deny
        writes: []
