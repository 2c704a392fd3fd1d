package dev.sinter.benchmarks.jmh;

import static dev.sinter.benchmarks.workload.Statements.listed;

import dev.sinter.Evaluator;
import dev.sinter.Row;
import dev.sinter.Sinter;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** One input row is one operation, so {@code gc.alloc.rate.norm} is the bytes that are allocated for each. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 1)
public class Construction extends ShortRun {
    private static final int ELEMENTS = 100;

    private final BoxedWriter boxed = new BoxedWriter();
    private double value = 0.5;
    private Sinter sinter;
    private Consumer<Row> sink;
    private byte[] input;
    private byte[] inputWithArray;
    private Evaluator array;
    private Evaluator map;
    private Evaluator explode;

    @Setup
    public void compile(Blackhole blackhole) {
        sinter = Sinter.create();
        sink = blackhole::consume;
        Row number = sinter.sql("SELECT " + value + "D AS d").execute().toList().get(0);
        input = number.toBytes();
        array = evaluator(number, "array(" + listed(ELEMENTS, ", ", n -> "d + " + n + "D") + ") AS numbers");
        map = evaluator(number, "map(" + listed(ELEMENTS, ", ", n -> n + ", d + " + n + "D") + ")");
        Row numbers = array.evaluate(input).get(0);
        inputWithArray = numbers.toBytes();
        explode = evaluator(numbers, "explode(numbers)");
        checkSame(array, boxedArray());
        checkSame(map, boxedMap());
    }

    private Evaluator evaluator(Row sample, String expression) {
        return sinter.transform(sample.schema(), "SELECT " + expression + " FROM input")
                .newEvaluator();
    }

    private void checkSame(Evaluator inPlace, BoxedWriter writer) {
        if (!Arrays.equals(inPlace.evaluate(input).get(0).toBytes(), writer.toBytes())) {
            throw new IllegalStateException("The boxed version writes other bytes than the generated code.");
        }
    }

    @Benchmark
    public void array() {
        array.forEachReusedRow(input, sink);
    }

    @Benchmark
    public void map() {
        map.forEachReusedRow(input, sink);
    }

    @Benchmark
    public void explode() {
        explode.forEachReusedRow(inputWithArray, sink);
    }

    @Benchmark
    public BoxedWriter boxedArray() {
        Object[] elements = new Object[ELEMENTS];
        for (int n = 0; n < ELEMENTS; n++) {
            elements[n] = value + n;
        }
        return boxed.rowOfArray(elements);
    }

    /** Looks for no duplicate keys, which spares it the hash table that Spark fills for each row. */
    @Benchmark
    public BoxedWriter boxedMap() {
        Object[] keys = new Object[ELEMENTS];
        Object[] values = new Object[ELEMENTS];
        for (int n = 0; n < ELEMENTS; n++) {
            keys[n] = n;
            values[n] = value + n;
        }
        return boxed.rowOfMap(keys, values);
    }

    @TearDown
    public void close() {
        sinter.close();
    }
}
