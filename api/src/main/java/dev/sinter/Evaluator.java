package dev.sinter;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Applies a statement to rows, on the calling thread. A {@link Transform} serves any number of threads; one from {@link
 * Transform#newEvaluator} serves one at a time, and refuses a second.
 * It holds nothing that needs closing, and is still good after an error. Only Sinter implements this interface.
 *
 * <p>An input row may be any of these. Only the paths that the statement reads are touched.
 *
 * <ul>
 *   <li>a {@link Map}, a Java record, a bean or a {@link Row}, whose fields are matched by name, in any letter case. In
 *       all but a map, {@code userId} also matches {@code user_id}. A record or a bean must have each field that is read;
 *       one that a {@code Map} or a {@code Row} lacks is null;
 *   <li>an object that has an {@linkplain Sinter.Builder#accessor accessor}, or an input module such as that for Avro;
 *   <li>an {@link Input}: a JSON text, or several rows at once;
 *   <li>an {@code Object[]} or a {@link List}, with a value for each column in order;
 *   <li>a {@code byte[]}, or the remaining bytes of a {@link java.nio.ByteBuffer} on or off the heap, laid out as Spark's
 *       {@code UnsafeRow}. Every offset that is followed is checked.
 * </ul>
 *
 * <p>Values are of the classes that {@link dev.sinter.types.DataType} names, and a struct may be given as a row is. A
 * narrower number widens; any other mismatch is an error that names the path.
 */
public interface Evaluator {
    /** Returns the rows that the statement gives for one input row. They stay valid for good. */
    List<Row> evaluate(Object input);

    /** Returns the rows as {@link Row#toMap} gives them. */
    List<Map<String, @Nullable Object>> evaluateToMaps(Object input);

    /** Returns the rows as {@link Row#toRecord} gives them. */
    <R extends Record> List<R> evaluateToRecords(Object input, Class<R> type);

    /** Returns the one value of a statement that gives one row of one column, as {@link Sinter#expression} does. */
    @Nullable
    Object value(Object input);

    /**
     * Returns whether a {@link Sinter#predicate} or a boolean {@link Sinter#expression} is true, or whether any other
     * statement gives a row.
     */
    boolean test(Object input);

    /**
     * Hands each row to {@code consumer}, allocating nothing if the input is row bytes or a {@link Row} of the input's
     * schema. <b>The row is reused</b> as soon as the consumer returns: {@link Row#copy} it to keep it.
     */
    void forEachReusedRow(Object input, Consumer<? super Row> consumer);
}
