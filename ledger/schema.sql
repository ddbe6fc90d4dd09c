CREATE TABLE IF NOT EXISTS heads (
    chain TEXT PRIMARY KEY,
    seq INTEGER NOT NULL,
    hash TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS receipts (
    chain TEXT NOT NULL,
    seq INTEGER NOT NULL,
    prev TEXT NOT NULL,
    commitment TEXT NOT NULL,
    key TEXT NOT NULL,
    signature TEXT NOT NULL,
    salt TEXT,
    body TEXT,
    PRIMARY KEY (chain, seq)
);

CREATE TABLE IF NOT EXISTS records (
    number INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    chain TEXT NOT NULL,
    live INTEGER NOT NULL,
    version INTEGER NOT NULL DEFAULT 1,
    lists TEXT NOT NULL,
    data TEXT NOT NULL,
    UNIQUE (kind, id)
);
CREATE INDEX IF NOT EXISTS records_by_chain ON records (chain, live);

-- The sorted lists, kept in step with records.lists by the three triggers below.
CREATE TABLE IF NOT EXISTS places (
    list TEXT NOT NULL,
    position TEXT NOT NULL,
    record INTEGER NOT NULL,
    PRIMARY KEY (list, position)
) WITHOUT ROWID;

CREATE TRIGGER IF NOT EXISTS record_added AFTER INSERT ON records BEGIN
    INSERT INTO places SELECT key, value, new.number FROM json_each(new.lists);
END;

CREATE TRIGGER IF NOT EXISTS record_moved AFTER UPDATE ON records
WHEN old.lists != new.lists BEGIN
    DELETE FROM places WHERE (list, position) IN (SELECT key, value FROM json_each(old.lists));
    INSERT INTO places SELECT key, value, new.number FROM json_each(new.lists);
END;

CREATE TRIGGER IF NOT EXISTS record_removed AFTER DELETE ON records BEGIN
    DELETE FROM places WHERE (list, position) IN (SELECT key, value FROM json_each(old.lists));
END;
