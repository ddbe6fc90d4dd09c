-- A whole commit as one statement. Python gives up the GIL for each statement, and a thread
-- that waited to get it back in the middle of a transaction would hold up every other writer.
CREATE TEMP VIEW commits (unchanged, removed, records, receipts, chain, follows, seq, hash)
AS SELECT NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL;

CREATE TEMP TRIGGER commit_batch INSTEAD OF INSERT ON commits BEGIN
    SELECT RAISE(ABORT, 'moved')
    WHERE new.follows != coalesce((SELECT seq FROM heads WHERE chain = new.chain), 0);

    SELECT RAISE(ABORT, 'moved') FROM json_each(new.unchanged) AS seen
    WHERE json_extract(seen.value, '$[2]') IS NOT (
        SELECT version FROM records
        WHERE kind = json_extract(seen.value, '$[0]') AND id = json_extract(seen.value, '$[1]')
    );

    DELETE FROM records WHERE (kind, id) IN (
        SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]') FROM json_each(new.removed)
    );

    INSERT INTO records (kind, id, chain, live, lists, data)
    SELECT json_extract(value, '$[0][0]'), json_extract(value, '$[0][1]'),
           json_extract(value, '$[1]'), json_extract(value, '$[3]'),
           json_extract(value, '$[4]'), json_extract(value, '$[2]')
    FROM json_each(new.records) WHERE true
    ON CONFLICT (kind, id) DO UPDATE SET
        chain = excluded.chain, live = excluded.live, lists = excluded.lists,
        data = excluded.data, version = version + 1;

    INSERT INTO receipts
    SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]'),
           json_extract(value, '$[3]'), json_extract(value, '$[4]'), json_extract(value, '$[5]'),
           json_extract(value, '$[6]'), json_extract(value, '$[7]')
    FROM json_each(new.receipts);

    INSERT INTO heads SELECT new.chain, new.seq, new.hash WHERE new.chain IS NOT NULL
    ON CONFLICT (chain) DO UPDATE SET seq = excluded.seq, hash = excluded.hash;
END;
