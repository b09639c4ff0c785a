export function withTax(net) {
  return net * 1.2;
}
