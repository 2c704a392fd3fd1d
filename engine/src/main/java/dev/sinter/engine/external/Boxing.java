package dev.sinter.engine.external;

import dev.sinter.engine.runtime.Allowance;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.Footprint;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.memory.MemoryProvider;
import dev.sinter.types.StructType;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What generated code calls to build results as Java objects. It tells of the memory that they take. */
public final class Boxing {
    /** The key under which generated code finds it. */
    public static final Environment.Key<Boxing> KEY = new Environment.Key<>(Boxing.class);

    /** About what a reference and a boxed number take. */
    private static final int ELEMENT_BYTES = 24;

    private final MemoryProvider memory;
    private final Allowance allowance;

    public Boxing(MemoryProvider memory, Allowance allowance) {
        this.memory = memory;
        this.allowance = allowance;
    }

    public @Nullable Object[] newArray(int length) {
        allowance.reserveResult(Footprint.OBJECT_BYTES + (long) length * ELEMENT_BYTES);
        return new Object[length];
    }

    public String text(Slice text) {
        allowance.reserveResult(text.length());
        return text.toString();
    }

    public static Instant instant(long micros) {
        return Instant.EPOCH.plus(micros, ChronoUnit.MICROS);
    }

    public static List<@Nullable Object> list(@Nullable Object[] elements) {
        return Collections.unmodifiableList(Arrays.asList(elements));
    }

    public Map<@Nullable Object, @Nullable Object> map(@Nullable Object[] keys, @Nullable Object[] values) {
        allowance.reserveResult((long) keys.length * Footprint.OBJECT_BYTES);
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>(keys.length + keys.length / 3 + 1);
        for (int i = 0; i < keys.length; i++) {
            map.put(keys[i], values[i]);
        }
        return map;
    }

    public @Nullable Object onlyField(Slice row, StructType type) {
        allowance.reserveResult(row.length());
        return memory.trusted(type, row.bytes(), row.offset(), row.length()).get(0);
    }
}
