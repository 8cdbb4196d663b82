// The organiser's lists of people are sorted and searched by name.
import type { NamedSeat } from '../../engines/rooms/members.js';

export const byName = (a: NamedSeat, b: NamedSeat): number =>
  a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1;

/** Finds a person by a name as it was typed. Case matters only if it tells two names apart. */
export function findByName<Person extends NamedSeat>(
  people: readonly Person[],
  text: string,
): Person | undefined {
  const typed = text.normalize().trim();
  const alike = people.filter(({ name }) => name.toLowerCase() === typed.toLowerCase());
  return alike.length === 1 ? alike[0] : alike.find(({ name }) => name === typed);
}
