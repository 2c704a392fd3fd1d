package dev.sinter.spi.format;

import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** SQL's rules for reading values from text, in a context's time zone. Only Sinter implements it. Thread-safe. */
public interface TextConversions {
    /**
     * Returns a parser of an atomic type other than a string or a binary. It reads as {@code TRY_CAST} does, except that
     * a {@code TIMESTAMP_NTZ} must name no zone.
     *
     * @param pattern for a date or a timestamp, a datetime pattern that takes the place of the cast
     */
    TextParser newParser(DataType type, @Nullable String pattern);

    /**
     * Returns a decoder that fills a vector for whatever of a schema is needed, and converts no other field.
     *
     * @param options some of those that {@code from_json} takes
     * @param corruptColumn the index of the string column that gets each text that does not fit, or -1
     */
    JsonDecoder newJsonDecoder(StructType schema, Need need, Map<String, String> options, int corruptColumn);

    /**
     * Returns Spark's rules for reading CSV cells, and for inferring their types.
     *
     * @param options some of those that {@code from_csv} takes
     */
    CsvValues newCsvValues(Map<String, String> options);

    /**
     * Returns Spark's rule for the type of a JSON string, for one thread.
     *
     * @param options some of those that {@code schema_of_json} takes
     */
    Function<String, DataType> newJsonStringInference(Map<String, String> options);

    /** Returns the narrowest type for the texts of two inferred ones. Structs are merged by name, and void gives way. */
    DataType commonType(DataType a, DataType b);

    /** Returns the type to infer for a number with so many digits on each side of the point: a decimal, if one holds it. */
    DataType decimalType(long wholeDigits, long scale);

    /**
     * Finishes an inferred type. What was only ever null becomes a string, or is dropped, and so is a struct of no fields.
     *
     * @return null if nothing is left
     */
    @Nullable
    DataType settledType(DataType inferred, boolean dropsNullFields);
}
