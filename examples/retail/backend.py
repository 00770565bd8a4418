"""The retailer's own system. It checks nothing, so every rule that holds is one that the agent enforced."""

from typing import Any

Row = dict[str, Any]


class Retailer:
    def __init__(self, data: dict[str, dict[str, Row]]) -> None:
        self.users, self.orders, self.products = data["users"], data["orders"], data["products"]

    def cancel(self, order_id: str, reason: str) -> Row:
        order = self.orders[order_id]
        for paid in list(order["payment_history"]):
            sign = 1 if paid["transaction_type"] == "payment" else -1
            self._charge(order, paid["payment_method_id"], -sign * paid["amount"])
        return _update(order, status="cancelled", cancel_reason=reason)

    def set_order_address(self, order_id: str, **address: str) -> Row:
        return _update(self.orders[order_id], address=address)

    def set_default_address(self, user_id: str, **address: str) -> Row:
        return _update(self.users[user_id], address=address)

    def set_payment(self, order_id: str, payment_method_id: str) -> Row:
        order = self.orders[order_id]
        paid = order["payment_history"][0]
        self._charge(order, payment_method_id, paid["amount"])
        self._charge(order, paid["payment_method_id"], -paid["amount"])
        return order

    def set_items(self, order_id: str, item_ids: list[str], new_item_ids: list[str], payment_method_id: str) -> Row:
        order = self.orders[order_id]
        swaps = self._swaps(order, item_ids, new_item_ids)
        self._charge(order, payment_method_id, sum(new["price"] - item["price"] for item, new in swaps))
        for item, new in swaps:
            _update(item, item_id=new["item_id"], price=new["price"], options=new["options"])
        return _update(order, status="pending (items modified)")

    def request_return(self, order_id: str, item_ids: list[str], payment_method_id: str) -> Row:
        request = {"items": sorted(item_ids), "refund_to": payment_method_id}
        return _update(self.orders[order_id], status="return requested", request=request)

    def request_exchange(
        self, order_id: str, item_ids: list[str], new_item_ids: list[str], payment_method_id: str
    ) -> Row:
        request = {"swaps": sorted(zip(item_ids, new_item_ids, strict=True)), "settle_with": payment_method_id}
        return _update(self.orders[order_id], status="exchange requested", request=request)

    def _swaps(self, order: Row, item_ids: list[str], new_item_ids: list[str]) -> list[tuple[Row, Row]]:
        left, swaps = list(order["items"]), []
        for item_id, new_item_id in zip(item_ids, new_item_ids, strict=True):
            item = left.pop([item["item_id"] for item in left].index(item_id))
            swaps.append((item, self.products[item["product_id"]]["variants"][new_item_id]))
        return swaps

    def _charge(self, order: Row, payment_method_id: str, amount: float) -> None:
        entry = {"transaction_type": "payment" if amount > 0 else "refund", "amount": round(abs(amount), 2)}
        order["payment_history"].append({**entry, "payment_method_id": payment_method_id})
        method = self.users[order["user_id"]]["payment_methods"][payment_method_id]
        if "balance" in method:
            method["balance"] = round(method["balance"] - amount, 2)


def _update(row: Row, **changes: Any) -> Row:
    row.update(changes)
    return row
