/**
 * Model-written words for the kinds of thing that people name. Words are taken for a slot's value only if they are more
 * like its values, or like the kind that those are of, than like any other of these.
 */
export const OTHER_KINDS: readonly string[][] = [
  'mother, husband, daughter, brother, girlfriend, friend, baby, grandma',
  'doctor, teacher, boss, lawyer, neighbour, nurse, president, plumber',
  'John, Maria, Ahmed, Emma Smith, Mr Lee, David Miller',
  'dog, cat, horse, bird, hamster, elephant, fish, pet',
  'hospital, school, station, airport, restaurant, hotel, bank, church, home',
  'Paris, Texas, Japan, London, Africa, Brazil, the moon',
  'happiness, life, mind, luck, soul, patience, freedom, motivation, future',
  'head, heart, liver, knee, tooth, headache, flu',
  'weather, rain, mountain, river, sun, ocean',
  'birthday, wedding, meeting, holiday, flight, exam, appointment, football match',
  'salary, tax, pension, loan, passport, password, insurance, licence',
  'car, bus, train, taxi, driver, plane',
  'armchair, laptop, microwave, shampoo, sweater, tent, drill, mattress, dumbbells, speaker, pet food, backpack, desk, fridge, toys, sandals',
  'pizza, salad, coffee, apples, bread, noodles, juice, cheese',
  'song, movie, joke, news, poem, recipe, game',
  'it, that, something, everything, please, again, now, help, what',
].map((words) => words.split(', '));
