// Literal text, like every migration: a later change to the live code must not change what it does.
export const format2 = `
  DROP TRIGGER tally_added;
  DROP TRIGGER tally_ended;
  DROP TABLE tallies;
  DROP INDEX begun_games;
  DROP INDEX won_games;
  DROP INDEX one_try_a_day;
  ALTER TABLE games DROP COLUMN category;

  -- The outcome, if there is one. An untouched game holds nothing to lose, and is as good as a new one.
  ALTER TABLE games ADD COLUMN status TEXT AS (coalesce(
    outcome, iif(move_count > 0 OR mode <> 'free' OR notes <> '', 'begun', 'untouched')
  ));
  ALTER TABLE games ADD COLUMN won_in INTEGER AS (iif(outcome = 'won', attempts, 0));
  ALTER TABLE games ADD COLUMN took_chance INTEGER AS (spent > 0);

  -- An imported game was stored as if it had spent no points.
  UPDATE games SET spent = (
    SELECT total(CASE WHEN move LIKE 'reveal:%' THEN 2 ELSE move = 'sum' OR move LIKE 'updown:%' END)
    FROM moves WHERE moves.game = serial
  ) WHERE imported;

  -- In a duel, the other person's name. The secret that they had to find is the rival_secret.
  ALTER TABLE games ADD COLUMN rival_name TEXT;
  CREATE INDEX rival_games ON games (player, level, rival_name, outcome)
    WHERE rival_secret NOT NULL AND outcome NOT NULL AND NOT assisted;

  -- What its analysis made of a game, once it has had one.
  ALTER TABLE games ADD COLUMN skill INTEGER;
  CREATE INDEX analysed_games ON games (player, played_at) WHERE skill NOT NULL AND mode <> 'practice';

  -- A daily that was begun after its day. It has no rank, and is no part of a streak.
  ALTER TABLE games ADD COLUMN late INTEGER NOT NULL DEFAULT 0;
  -- The name that a daily was finished under.
  ALTER TABLE games ADD COLUMN player_name TEXT;
  UPDATE games SET player_name = (SELECT name FROM players WHERE players.id = player)
    WHERE day NOT NULL AND outcome NOT NULL AND NOT imported;

  ALTER TABLE players ADD COLUMN blocked INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX blocked_players ON players (blocked);
  ALTER TABLE players ADD COLUMN visited_at INTEGER;
  UPDATE players SET visited_at = (SELECT max(played_at) FROM games WHERE player = players.id);

  DROP VIEW standings;
  CREATE VIEW standings AS
    SELECT serial, player, player_name, day, attempts, spent, played_at FROM games
    WHERE day NOT NULL AND outcome = 'won' AND NOT assisted AND NOT imported AND player <> 1
      AND NOT late AND player NOT IN (SELECT id FROM players WHERE blocked = 1);

  -- From now on an untouched game is kept only until its player turns to another.
  DELETE FROM games
    WHERE status = 'untouched' AND id IS NOT (SELECT latest FROM players WHERE players.id = games.player)
    AND NOT EXISTS (SELECT 1 FROM moves WHERE moves.game = serial);
  ALTER TABLE players DROP COLUMN latest;

  -- The id of the game that they finished last. Its time does not tell, as a clock can be set back.
  ALTER TABLE players ADD COLUMN last_finished TEXT;

  CREATE INDEX begun_games ON games (player, played_at) WHERE status = 'begun';
  CREATE INDEX untouched_games ON games (player, played_at) WHERE status = 'untouched';
  CREATE INDEX won_games ON games (player, game, size, mode, assisted, played_at) WHERE outcome = 'won';
  CREATE UNIQUE INDEX one_try_a_day ON games (player, day, secret) WHERE day NOT NULL AND NOT imported;

  -- How many games there are of each kind, so that nothing has to count them.
  CREATE TABLE tallies (
    player INTEGER,
    game TEXT,
    size INTEGER,
    mode TEXT,
    assisted INTEGER,
    status TEXT,
    won_in INTEGER,
    took_chance INTEGER,
    games INTEGER NOT NULL,
    PRIMARY KEY (player, game, size, mode, assisted, status, won_in, took_chance)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO tallies
    SELECT player, game, size, mode, assisted, status, won_in, took_chance, count(*)
    FROM games GROUP BY 1, 2, 3, 4, 5, 6, 7, 8;

  CREATE TRIGGER tally_added AFTER INSERT ON games BEGIN
    INSERT INTO tallies
      VALUES (new.player, new.game, new.size, new.mode, new.assisted, new.status, new.won_in, new.took_chance, 1)
      ON CONFLICT DO UPDATE SET games = games + 1;
  END;
  CREATE TRIGGER tally_changed AFTER UPDATE ON games
    WHEN (old.player, old.game, old.size, old.mode, old.assisted, old.status, old.won_in, old.took_chance)
      <> (new.player, new.game, new.size, new.mode, new.assisted, new.status, new.won_in, new.took_chance)
  BEGIN
    INSERT INTO tallies VALUES
      (old.player, old.game, old.size, old.mode, old.assisted, old.status, old.won_in, old.took_chance, -1),
      (new.player, new.game, new.size, new.mode, new.assisted, new.status, new.won_in, new.took_chance, 1)
      ON CONFLICT DO UPDATE SET games = games + excluded.games;
  END;
  CREATE TRIGGER tally_removed AFTER DELETE ON games BEGIN
    UPDATE tallies SET games = games - 1 WHERE (player, game, size, mode, assisted, status, won_in, took_chance)
      = (old.player, old.game, old.size, old.mode, old.assisted, old.status, old.won_in, old.took_chance);
  END;

  -- How each puzzle went, and when it was first answered.
  CREATE TABLE puzzles (
    player INTEGER REFERENCES players,
    id TEXT,
    level TEXT NOT NULL,
    size INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (player, id)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE open_puzzles (
    player INTEGER PRIMARY KEY REFERENCES players,
    id TEXT NOT NULL,
    seed INTEGER NOT NULL,
    level TEXT NOT NULL,
    answer TEXT NOT NULL,
    notes TEXT NOT NULL,
    hinted INTEGER NOT NULL,
    miss TEXT
  ) STRICT;

  -- A room is its setup and its log of moves, both as JSON. Its state comes from playing them.
  CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    setup TEXT NOT NULL,
    ended_at INTEGER
  ) STRICT;
  CREATE INDEX rooms_by_end ON rooms (ended_at);
  CREATE TABLE room_moves (
    room TEXT REFERENCES rooms,
    number INTEGER,
    move TEXT NOT NULL,
    PRIMARY KEY (room, number)
  ) STRICT, WITHOUT ROWID;
  -- Where the rooms' clock last stood. It does not run while the host is down.
  CREATE TABLE room_clock (time INTEGER) STRICT;
  INSERT INTO room_clock VALUES (NULL);
`;
