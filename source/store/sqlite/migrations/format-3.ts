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

-- Whether a puzzle had the digits 0 to 9.
ALTER TABLE puzzles ADD COLUMN zero INTEGER NOT NULL DEFAULT 0;

-- A room's setup names its game and that game's rules. What it called its rules is now its policy.
UPDATE rooms SET setup = json_insert(
  json_set(json_remove(setup, '$.size'), '$.policy', setup -> 'rules', '$.rules', json_object('size', setup -> 'size')),
  '$.game', 'baseball'
) WHERE json_valid(setup);

-- What lists of rooms show, so that they need not replay any log, and when the host's owner closed a room.
ALTER TABLE rooms ADD COLUMN log_length INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN started INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN players INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN organiser TEXT;
ALTER TABLE rooms ADD COLUMN return_code TEXT;
ALTER TABLE rooms ADD COLUMN closed_at INTEGER;
CREATE INDEX closed_rooms ON rooms (code) WHERE closed_at NOT NULL AND ended_at IS NULL;
-- The keys that have had a seat in each room.
CREATE TABLE room_keys (room TEXT REFERENCES rooms, key TEXT, PRIMARY KEY (room, key)) STRICT, WITHOUT ROWID;
CREATE INDEX rooms_by_key ON room_keys (key);

CREATE TEMP VIEW entries AS
  SELECT room, number, move ->> 'type' AS type, move ->> 'at' AS at, move ->> '$.person.id' AS id,
    move ->> '$.person.name' AS name, move ->> '$.person.returnCode' AS return_code,
    coalesce(move ->> 'player', move ->> 'seat') AS seat, move ->> 'secret' AS secret
  FROM room_moves WHERE json_valid(move);
INSERT OR IGNORE INTO room_keys
  SELECT room, id FROM entries WHERE type = 'join' AND id NOT NULL AND return_code IS NULL
  AND room IN (SELECT code FROM rooms);
UPDATE rooms SET
  log_length = (SELECT coalesce(max(number) + 1, 0) FROM room_moves WHERE room = code),
  (organiser, return_code) = (SELECT name, return_code FROM entries WHERE room = code AND number = 0);
UPDATE rooms SET
  -- A duel starts when both seats have a secret, and a duellist who rejoined could only repeat theirs.
  started = EXISTS (SELECT 1 FROM entries WHERE room = code AND type = 'start-round') OR (
    SELECT count(DISTINCT coalesce(seat, id <> (SELECT id FROM entries WHERE room = code AND number = 0))) = 2
    FROM entries WHERE room = code AND secret NOT NULL
  ),
  -- The players are those who joined, less an organiser who watches and the seats left removed or blocked.
  players = max(0, (
    SELECT count(DISTINCT id) FROM entries WHERE room = code AND type = 'join' AND (
      coalesce(setup ->> 'organiserPlays', 1) OR id <> (SELECT id FROM entries WHERE room = code AND number = 0)
    )
  ) - (
    SELECT count(*) FROM (
      SELECT seat FROM entries WHERE room = code AND type IN ('remove', 'let-back', 'block', 'unblock')
      AND (seat > 0 OR coalesce(setup ->> 'organiserPlays', 1))
      GROUP BY seat HAVING total(iif(type IN ('remove', 'block'), 1, -1)) > 0
    )
  )),
  -- The rooms' clock stood still while the host was down, so a room's date is counted back from a known one.
  setup = json_set(setup, '$.date', max(setup ->> 'openedAt', coalesce(
    (setup ->> 'openedAt') + iif(
      ended_at IS NULL,
      (SELECT max(visited_at) FROM players) - (SELECT time FROM room_clock),
      ended_at - (
        SELECT max(at) FROM entries WHERE room = code AND type NOT IN ('away', 'back', 'block', 'unblock', 'rematch')
      )
    ), 0
  )))
WHERE json_valid(setup);
DROP VIEW entries;

-- Whether a duel was played by two friends at one keyboard, and not in a room.
ALTER TABLE games ADD COLUMN friend INTEGER NOT NULL DEFAULT 0;
`;
