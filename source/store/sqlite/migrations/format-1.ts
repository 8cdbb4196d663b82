// Released: this text never changes.
export const format1 = `
  CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    key TEXT UNIQUE,
    name TEXT NOT NULL DEFAULT '',
    settings TEXT NOT NULL DEFAULT '{}', -- JSON: only what the player has chosen
    latest TEXT -- the id of the game played last
  ) STRICT;
  INSERT INTO players (id) VALUES (1);

  CREATE TABLE games (
    serial INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players,
    id TEXT NOT NULL,
    game TEXT NOT NULL,
    secret TEXT NOT NULL,
    mode TEXT NOT NULL,
    day TEXT,
    level TEXT,
    rival_secret TEXT,
    assisted INTEGER NOT NULL,
    imported INTEGER NOT NULL,
    notes TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    played_at INTEGER NOT NULL,
    -- These follow from the moves, and are kept so that no list has to replay a game.
    move_count INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    spent INTEGER NOT NULL,
    outcome TEXT,
    size INTEGER AS (length(secret)),
    category TEXT AS (CASE
      WHEN mode = 'practice' THEN 'practice'
      WHEN assisted THEN 'assisted'
      WHEN mode = 'versus' THEN 'versus'
      ELSE 'solo'
    END),
    UNIQUE (player, id)
  ) STRICT;
  CREATE INDEX finished_games ON games (player, played_at) WHERE outcome NOT NULL;
  CREATE INDEX begun_games ON games (player, played_at)
    WHERE outcome IS NULL AND (move_count > 0 OR mode <> 'free' OR notes <> '');
  CREATE INDEX won_games ON games (player, game, size, category, played_at) WHERE outcome = 'won';
  CREATE INDEX daily_games ON games (player, day) WHERE day NOT NULL;
  CREATE UNIQUE INDEX one_try_a_day ON games (player, day) WHERE day NOT NULL AND NOT imported;
  CREATE INDEX ranked_games ON games (day, attempts, spent, played_at) WHERE 
  day NOT NULL AND outcome = 'won' AND NOT assisted AND NOT imported AND player <> 1;
  CREATE VIEW standings AS
    SELECT serial, player, day, attempts, spent, played_at FROM games WHERE 
  day NOT NULL AND outcome = 'won' AND NOT assisted AND NOT imported AND player <> 1;

  CREATE TABLE moves (
    game INTEGER REFERENCES games,
    number INTEGER,
    move TEXT NOT NULL,
    PRIMARY KEY (game, number)
  ) STRICT, WITHOUT ROWID;

  -- Counts of finished games. They only grow, as a game is never deleted or taken up after its end.
  CREATE TABLE tallies (
    player INTEGER,
    game TEXT,
    size INTEGER,
    category TEXT,
    won_in INTEGER, -- attempts, or 0 for the games that were not won
    games INTEGER NOT NULL,
    PRIMARY KEY (player, game, size, category, won_in)
  ) STRICT, WITHOUT ROWID;
  CREATE TRIGGER tally_added AFTER INSERT ON games
    WHEN new.outcome NOT NULL BEGIN 
  INSERT INTO tallies
  VALUES (new.player, new.game, new.size, new.category, iif(new.outcome = 'won', new.attempts, 0), 1)
  ON CONFLICT DO UPDATE SET games = games + 1; END;
  CREATE TRIGGER tally_ended AFTER UPDATE OF outcome ON games
    WHEN old.outcome IS NULL AND new.outcome NOT NULL BEGIN 
  INSERT INTO tallies
  VALUES (new.player, new.game, new.size, new.category, iif(new.outcome = 'won', new.attempts, 0), 1)
  ON CONFLICT DO UPDATE SET games = games + 1; END;
`;
