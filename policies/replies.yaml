# What the shop says for each intent and reason code.
order_status:
  processing: >-
    Your order {order.order_id} ({order.item}) is still processing and hasn't shipped yet.
    You'll get a tracking number when it does.
  shipped: >-
    Your order {order.order_id} ({order.item}) has shipped with {order.carrier} and is due on {order.due_on}.
    The tracking number is {order.tracking_number}.
  late: >-
    Your order {order.order_id} ({order.item}) has shipped with {order.carrier} and was due on {order.due_on}.
    I'm sorry that it's late. The tracking number is {order.tracking_number}.
  overdue: >-
    I'm sorry, your order {order.order_id} ({order.item}) was due on {order.due_on} and is well overdue.
    It was sent with {order.carrier}, tracking number {order.tracking_number}.
  delivered: >-
    Your order {order.order_id} ({order.item}) was delivered on {order.delivered_on}.
    If it hasn't reached you, tell me and I'll ask a person to look into it.
  not_received: >-
    I'm sorry that it hasn't reached you.
    Order {order.order_id} ({order.item}) is marked as delivered on {order.delivered_on}, so it needs looking into.
  cancelled: &cancelled Your order {order.order_id} ({order.item}) has already been cancelled.
  refunded: &refunded >-
    Your order {order.order_id} ({order.item}) has already been refunded.
    We refunded {order.refund_amount:money} on {order.refunded_on}.

return_request:
  confirm: >-
    Your order {order.order_id} ({order.item}, {order.total:money}) can be returned, free of charge.
    I can start the return now.
  started: >-
    I've started the return for order {order.order_id} ({order.item}).
    Your refund goes to the original payment method, {refund_rules.fastest_days} to {refund_rules.slowest_days}
    business days after the return arrives.
  needs_review: A return of this value needs a person to arrange it, so I can't start it for order {order.order_id} myself.
  already_started: &already_started >-
    A return has already been started for order {order.order_id} ({order.item}).
    Your refund goes to the original payment method, {refund_rules.fastest_days} to {refund_rules.slowest_days}
    business days after the return arrives.
  outside_window: &outside_window >-
    I'm sorry, order {order.order_id} ({order.item}) was delivered on {order.delivered_on}, which is outside our
    {return_rules.window_days}-day return window. If it's faulty or damaged, tell me and I'll pass it to a person.
  final_sale: &final_sale >-
    I'm sorry, order {order.order_id} ({order.item}) was a final sale item, so it can't be returned or refunded.
    If it's faulty or damaged, tell me and I'll pass it to a person.
  not_shipped: &not_shipped >-
    Your order {order.order_id} ({order.item}) hasn't shipped yet, so there's nothing to send back.
    You can ask me to cancel it instead, at no charge.
  not_delivered: &not_delivered >-
    Your order {order.order_id} ({order.item}) hasn't been delivered yet, so it can't be returned or refunded for now.
    Once it arrives, you can return most items within {return_rules.window_days} days.
  item_problem: &item_problem I'm sorry that there's a problem with order {order.order_id} ({order.item}).
  cancelled: *cancelled
  refunded: *refunded

refund_request:
  refund_requested: Your order {order.order_id} ({order.item}) is within the return window, but only a person can issue a refund.
  overdue: I'm sorry, your order {order.order_id} ({order.item}) was due on {order.due_on} and is well overdue.
  not_received: I'm sorry that order {order.order_id} ({order.item}) hasn't reached you.
  already_started: *already_started
  outside_window: *outside_window
  final_sale: *final_sale
  not_shipped: *not_shipped
  not_delivered: *not_delivered
  item_problem: *item_problem
  cancelled: *cancelled
  refunded: *refunded

refund_status:
  refunded: >-
    We refunded {order.refund_amount:money} for order {order.order_id} ({order.item}) on {order.refunded_on},
    to the original payment method.
  awaiting_return: >-
    No refund is recorded yet for order {order.order_id} ({order.item}).
    It follows {refund_rules.fastest_days} to {refund_rules.slowest_days} business days after the return arrives.
  no_refund: >-
    No refund is recorded for order {order.order_id} ({order.item}).
    If you were expecting one, ask for a person and they'll check.

cancel_order:
  confirm: Your order {order.order_id} ({order.item}, {order.total:money}) hasn't shipped yet, so I can cancel it at no charge.
  done: I've cancelled order {order.order_id} ({order.item}).
  shipped: >-
    I'm sorry, order {order.order_id} ({order.item}) has already shipped, so it can't be cancelled.
    Once it arrives, you can return most items within {return_rules.window_days} days.
  delivered: >-
    I'm sorry, order {order.order_id} ({order.item}) has already been delivered, so it can't be cancelled.
    You can ask me whether it can be returned.
  cancelled: *cancelled
  refunded: *refunded

change_address:
  confirm: I can change the delivery address for order {order.order_id} ({order.item}) to {new_address}.
  same_address: Order {order.order_id} is already going to that address.
  done: I've changed the delivery address for order {order.order_id} ({order.item}) to {new_address}.
  shipped: >-
    I'm sorry, order {order.order_id} ({order.item}) has already shipped, so its address can't be changed.
    {order.carrier} may be able to redirect it, with tracking number {order.tracking_number}.
  delivered: >-
    I'm sorry, order {order.order_id} ({order.item}) has already been delivered, so its address can't be changed.
    If it went to the wrong place, ask for a person and they'll look into it.
  cancelled: *cancelled
  refunded: *refunded

item_problem:
  item_problem: *item_problem

account_info:
  profile: Your account is in the name of {customer.name}, with the email {customer.email}. The address on file is {customer.address}.
  orders: |-
    Here are your orders:
    {orders:- {order_id}: {item}, {total:money}, {status}}
  no_orders: There are no orders on your account yet.
  change_requested: I can't change the details on your account myself.
