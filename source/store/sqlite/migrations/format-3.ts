// A migration imports nothing, so that a later change to the live code cannot change what it does.
const kindOf = (row: string): string =>
  'player game size rules mode assisted status won_in took_chance'
    .replace(/\w+/g, `${row}.$&`)
    .replaceAll(' ', ', ');

export const format3 = `
DROP TRIGGER tally_added;
DROP TRIGGER tally_changed;
DROP TRIGGER tally_removed;
DROP TABLE tallies;
DROP INDEX won_games;

-- A game's rules, as JSON with its fields in one order. Until now the size was all that could vary.
ALTER TABLE games ADD COLUMN rules TEXT NOT NULL DEFAULT '';
UPDATE games SET rules = json_object('size', size);
CREATE INDEX won_games ON games (player, game, rules, mode, assisted, played_at) WHERE outcome = 'won';

-- How many games there are of each kind, so that nothing has to count them.
CREATE TABLE tallies (
  player INTEGER,
  game TEXT,
  size INTEGER,
  rules TEXT,
  mode TEXT,
  assisted INTEGER,
  status TEXT,
  won_in INTEGER,
  took_chance INTEGER,
  games INTEGER NOT NULL,
  PRIMARY KEY (player, game, size, rules, mode, assisted, status, won_in, took_chance)
) STRICT, WITHOUT ROWID;
INSERT INTO tallies
  SELECT player, game, size, rules, mode, assisted, status, won_in, took_chance, count(*)
  FROM games GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9;
CREATE TRIGGER tally_added AFTER INSERT ON games BEGIN
  INSERT INTO tallies VALUES (${kindOf('new')}, 1) ON CONFLICT DO UPDATE SET games = games + 1;
END;
CREATE TRIGGER tally_changed AFTER UPDATE ON games WHEN (${kindOf('old')}) <> (${kindOf('new')}) BEGIN
  INSERT INTO tallies VALUES (${kindOf('old')}, -1), (${kindOf('new')}, 1)
  ON CONFLICT DO UPDATE SET games = games + excluded.games;
END;
CREATE TRIGGER tally_removed AFTER DELETE ON games BEGIN
  UPDATE tallies SET games = games - 1 WHERE (${kindOf('tallies')}) = (${kindOf('old')});
END;

-- A room's setup names its game and that game's rules. What it called its rules is now its policy.
UPDATE rooms SET setup = json_insert(
  json_set(json_remove(setup, '$.size'), '$.policy', setup -> 'rules', '$.rules', json_object('size', setup -> 'size')),
  '$.game', 'baseball'
) WHERE json_valid(setup);
`;
