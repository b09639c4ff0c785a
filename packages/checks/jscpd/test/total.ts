export const total = (name) => `export function ${name}(items, rate) {
  let total = 0;
  for (const item of items) {
    if (item.taxed && item.price > 10) {
      total += item.price * item.count * (1 + rate);
    } else {
      total += item.price * item.count;
    }
  }
  return Math.round(total * 100) / 100;
}
`;
