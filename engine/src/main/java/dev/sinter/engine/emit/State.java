package dev.sinter.engine.emit;

import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.Footprint;
import dev.sinter.engine.runtime.Heartbeat;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.IntList;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.memory.RowBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** The fields of one generated class, and how to make the objects that they hold for each instance. */
public final class State {
    private final Class<? extends RowBuffer> bufferClass;
    private final Field site = Field.mutable(int.class, "site");
    private final List<Field> fields = new ArrayList<>(List.of(site));
    private final List<Function<Environment, ?>> makers = new ArrayList<>();
    private final Map<Object, Object> byKey = new HashMap<>();
    private final IntList positions = new IntList();

    private long constantBytes;
    private int entryCachesLeft;

    State(Class<? extends RowBuffer> bufferClass) {
        this.bufferClass = bufferClass;
        positions.add(-1);
    }

    /** Returns a field that holds an object which all instances share, and which therefore never changes. */
    public Field constant(Class<?> type, Object value) {
        return once(List.of(type, value), () -> {
            constantBytes += Footprint.of(value);
            return bound(type, "constant", environment -> value);
        });
    }

    /** Returns roughly how much of the heap the constants keep. */
    public long constantBytes() {
        return constantBytes;
    }

    /** Returns a field that holds what the run has under a key. */
    public Field lookUp(Environment.Key<?> key, String hint) {
        return once(key, () -> bound(key.type(), hint, environment -> environment.get(key)));
    }

    /** Returns a field that holds the flag by which the run is stopped. */
    public Field cancellation() {
        return lookUp(Cancellation.KEY, "cancellation");
    }

    /** Returns a field that holds the count of the steps since the last check for cancellation. */
    public Field heartbeat() {
        return once(
                Heartbeat.class,
                () -> object(
                        Heartbeat.class,
                        "heartbeat",
                        environment -> new Heartbeat(environment.get(Cancellation.KEY)::check)));
    }

    /** Returns how many more functions may keep their results for the entries of dictionaries. */
    public int entryCachesLeft() {
        return entryCachesLeft;
    }

    public void allowEntryCaches(int count) {
        entryCachesLeft = count;
    }

    /** Returns the field that was made for an equal key before, or makes it. */
    public Field once(Object key, Supplier<Field> make) {
        return shared(key, Field.class, make);
    }

    /** As {@link #once}, for anything that several places in the class share while it is written. */
    public <T> T shared(Object key, Class<T> type, Supplier<T> make) {
        return type.cast(byKey.computeIfAbsent(key, absent -> make.get()));
    }

    /** Returns a new field that holds an object made for each instance. */
    public <T> Field object(Class<T> type, String hint, Function<Environment, ? extends T> make) {
        return bound(type, hint, make);
    }

    public Field slice() {
        return object(Slice.class, "slice", Environment::newSlice);
    }

    public Field wide() {
        return object(Int128.class, "wide", environment -> new Int128());
    }

    public Field positions() {
        return object(IntList.class, "positions", environment -> new IntList());
    }

    public Field buffer() {
        return buffer("scratch", Environment::newBuffer);
    }

    /** Returns a field for a buffer, typed as the memory provider's final class so that calls of it are direct. */
    public Field buffer(String hint, Function<Environment, RowBuffer> make) {
        return bound(bufferClass, hint, make);
    }

    /** Returns a field that starts as zero and keeps its value from call to call. */
    public Field mutable(Class<?> type, String hint) {
        Field field = Field.mutable(type, hint);
        fields.add(field);
        return field;
    }

    private Field bound(Class<?> type, String hint, Function<Environment, ?> make) {
        Field field = Field.bound(type, hint, makers.size());
        fields.add(field);
        makers.add(make);
        return field;
    }

    Field site() {
        return site;
    }

    /** Sites are numbered densely, as a small number needs no entry in the constant pool. */
    int siteAt(int position) {
        if (positions.get(positions.size() - 1) != position) {
            positions.add(position);
        }
        return positions.size() - 1;
    }

    List<Field> fields() {
        return fields;
    }

    public Bindings bindings() {
        return new Bindings(List.copyOf(makers), positions);
    }

    /** What outlives the code tree: the makers of an instance's objects, and the SQL position of each site. */
    public record Bindings(List<Function<Environment, ?>> makers, IntList positions) {
        public Object[] make(Environment environment) {
            Object[] objects = new Object[makers.size()];
            for (int i = 0; i < objects.length; i++) {
                objects[i] = makers.get(i).apply(environment);
            }
            return objects;
        }
    }
}
