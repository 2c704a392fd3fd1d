package dev.sinter.fuzz;

import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.UserFunction;
import dev.sinter.types.DataType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;

/**
 * The input chooses a query that spills, a moment in its run, and what then happens to its spill files. The query has to
 * give its right rows, or say that it cannot read them. A spill file has no name, so this needs Linux's {@code /proc}.
 */
public final class SpillFuzzer {
    private static final int ROWS = 3000;
    private static final int HEADER_BYTES = 8;
    private static final Path FOLDER = Path.of("fuzz/target/spill/files").toAbsolutePath();
    private static final String TABLE =
            "(SELECT tick(id) AS id, id % 1001 AS k, repeat(string(id), 5) AS s FROM range(" + ROWS + "))";
    private static final List<String> QUERIES = Stream.of(
                    "SELECT tick(id), s FROM (SELECT * FROM t ORDER BY s)",
                    "SELECT tick(k), n, m FROM (SELECT k, count(*) AS n, max(s) AS m FROM t GROUP BY k, id % 2)",
                    "SELECT tick(size(l)), l FROM (SELECT collect_list(s) AS l FROM t GROUP BY id)",
                    "SELECT tick(a.id), b.s FROM t a JOIN t b ON a.s = b.s",
                    "SELECT tick(id), p FROM (SELECT id, lag(s, 500) OVER (ORDER BY s) AS p FROM t)",
                    "WITH c AS (SELECT * FROM t) SELECT tick(id), s FROM c UNION ALL SELECT tick(k), s FROM c")
            .map(sql -> sql.replaceAll("(FROM|JOIN) t\\b", "$1 " + TABLE))
            .toList();
    private static final Sinter SINTER = Sinter.builder()
            .threads(1)
            .memoryBudget(32 << 10)
            .spillFolder(FOLDER)
            .function(UserFunction.ofLambda(
                            "tick", List.of(DataType.BIGINT), DataType.BIGINT, (LongUnaryOperator) SpillFuzzer::tick)
                    .nondeterministic())
            .build();

    private static ByteBuffer damage = ByteBuffer.allocate(0);
    private static int ticksLeft = -1;
    private static List<List<String>> answers = List.of();

    private SpillFuzzer() {}

    public static void fuzzerInitialize(String[] arguments) throws IOException {
        answers = QUERIES.stream().map(SpillFuzzer::rows).toList();
        Corpus corpus = new Corpus(arguments);
        for (int query = 0; query < QUERIES.size(); query++) {
            boolean isReached = false;
            for (int moment = ROWS / 2; moment < 3 * ROWS; moment += ROWS / 2) {
                byte[] seed = ByteBuffer.allocate(HEADER_BYTES + Long.BYTES)
                        .put((byte) query)
                        .putShort((short) moment)
                        .putInt(0)
                        .put((byte) 0)
                        .putLong(-1)
                        .array();
                isReached |= !run(seed);
                corpus.add(seed);
            }
            if (!isReached) {
                throw new AssertionError("No damage reaches the spill files of " + QUERIES.get(query));
            }
        }
    }

    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length >= HEADER_BYTES) {
            run(input);
        }
    }

    /** Returns whether the query gave its rows. */
    private static boolean run(byte[] input) {
        damage = ByteBuffer.wrap(input);
        int query = Byte.toUnsignedInt(damage.get()) % QUERIES.size();
        ticksLeft = Short.toUnsignedInt(damage.getShort()) % (3 * ROWS);
        try {
            if (!rows(QUERIES.get(query)).equals(answers.get(query))) {
                throw new AssertionError("Wrong rows from " + QUERIES.get(query));
            }
            return true;
        } catch (SinterException error) {
            if (!error.condition().equals("CANNOT_READ_SPILL_FILE")) {
                throw error;
            }
            return false;
        }
    }

    private static List<String> rows(String sql) {
        return SINTER.sql(sql).execute().toList().stream()
                .map(Row::toString)
                .sorted()
                .toList();
    }

    private static long tick(long value) {
        if (ticksLeft-- == 0) {
            try (Stream<Path> descriptors = Files.list(Path.of("/proc/self/fd"))) {
                for (Path descriptor : descriptors.toList()) {
                    damageIfSpilled(descriptor, damage.slice());
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return value;
    }

    /** Takes a place, whether to cut the file off there, and bytes to write there. */
    private static void damageIfSpilled(Path descriptor, ByteBuffer what) throws IOException {
        try {
            if (!Files.readSymbolicLink(descriptor).startsWith(FOLDER)) {
                return;
            }
        } catch (NoSuchFileException closedSinceTheListing) {
            return;
        }
        try (FileChannel file = FileChannel.open(descriptor, StandardOpenOption.WRITE)) {
            long place = Integer.toUnsignedLong(what.getInt()) % (file.size() + 1);
            if (what.get() % 2 == 0) {
                file.truncate(place);
            }
            file.write(what, place);
        }
    }
}
