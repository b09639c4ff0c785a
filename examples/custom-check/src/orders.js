export function listOrders() {
  return fetch('http://localhost:3000/orders');
}
