package dev.sinter.it.job;

import dev.sinter.spi.format.BatchWriter;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.format.FormatContext;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.TableWriter;
import dev.sinter.spi.format.WritableStorage;
import dev.sinter.spi.format.WriteRequest;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/** The ways to change a table whose partitions {@code p=a} and {@code p=b} hold the ids 1 and 2, each with the ids that it leaves. */
enum TableChange {
    APPEND(1, 2, 3, 4),
    OVERWRITE(3, 4),
    OVERWRITE_PARTITION(1, 3, 4),
    TRUNCATE(),
    DROP_PARTITION(1);

    static final List<Long> BEFORE = List.of(1L, 2L);

    private static final List<String> KEYS = List.of("p");
    private static final Format ORC = ServiceLoader.load(Format.class).stream()
            .map(ServiceLoader.Provider::get)
            .filter(format -> format.name().equals("orc"))
            .findFirst()
            .orElseThrow();

    @SuppressWarnings("ImmutableEnumChecker")
    final List<Long> after;

    TableChange(long... after) {
        this.after = LongStream.of(after).boxed().toList();
    }

    static void prepare(Path table) throws IOException {
        write(WritableStorage.of(table.getFileSystem()), table, any -> true, Map.of("a", 1L, "b", 2L));
    }

    void make(WritableStorage storage, Path table) throws IOException {
        Map<String, Long> rows = Map.of("b", 3L, "c", 4L);
        Predicate<List<String>> second = List.of("b")::equals;
        switch (this) {
            case APPEND -> write(storage, table, any -> false, rows);
            case OVERWRITE -> write(storage, table, any -> true, rows);
            case OVERWRITE_PARTITION -> write(storage, table, second, rows);
            case TRUNCATE ->
                ORC.folder(storage, Storage.locationOf(table), KEYS).truncate(any -> true);
            case DROP_PARTITION ->
                ORC.folder(storage, Storage.locationOf(table), KEYS).drop(second);
        }
    }

    private static void write(
            WritableStorage storage, Path table, Predicate<List<String>> replaced, Map<String, Long> rows)
            throws IOException {
        WriteRequest request = new WriteRequest(storage, Storage.locationOf(table), StructType.parse("id BIGINT"))
                .asFolder(KEYS)
                .replacing(replaced)
                .withPartMemory(1 << 20);
        try (TableWriter writer = ORC.write(request, defaultContext())) {
            for (Map.Entry<String, Long> row : new TreeMap<>(rows).entrySet()) {
                LongVector ids = new LongVector();
                ids.setValues(new long[] {row.getValue()});
                try (BatchWriter part = writer.newPart(List.of(row.getKey()))) {
                    part.write(new StructVector(new Vector[] {ids}), 1);
                    part.finish();
                }
            }
            writer.commit();
        }
    }

    private static FormatContext defaultContext() {
        return (FormatContext) Proxy.newProxyInstance(
                TableChange.class.getClassLoader(),
                new Class<?>[] {FormatContext.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "setting" -> ORC.settings().get((String) arguments[0]);
                    case "zone" -> ZoneOffset.UTC;
                    default -> throw new UnsupportedOperationException(method.getName());
                });
    }
}
