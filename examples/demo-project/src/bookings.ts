// This file has old debt on purpose: two loose comparisons and a type error.
export type Booking = { guest: string; nights: number; rate: number; status: string };

export function isCancelled(booking: Booking): boolean {
  return booking.status == 'cancelled' || booking.nights === 0;
}

export function total(booking: Booking): number {
  return isCancelled(booking) ? 0 : booking.nights * booking.rate;
}

export function bookingsOf(guest: string, bookings: Booking[]): Booking[] {
  return bookings.filter((booking) => booking.guest == guest && !isCancelled(booking));
}

export const CHECKOUT_HOUR: number = '11:00';
