package dev.sinter.engine.library;

import java.util.Set;

/** The functions that Spark 4.3.0 lists and Sinter lacks. A call of one is no misspelling. */
public final class MissingFunctions {
    static final Set<String> NAMES = Set.of("""
            current_time from_avro from_protobuf input_file_block_length input_file_block_start java_method
            localtime make_time measure python_worker_logs reflect schema_of_avro sql_keywords st_asbinary
            st_geogfromwkb st_geomfromwkb st_setsrid st_srid time time_diff time_from_micros
            time_from_millis time_from_seconds time_to_micros time_to_millis time_to_seconds time_trunc
            timestamp_nanos to_avro to_protobuf to_time try_reflect try_to_time unix_nanos
            """.split("\\s+"));

    private MissingFunctions() {}

    /** Returns whether a name in lower case is one of them. */
    public static boolean contains(String name) {
        return NAMES.contains(name);
    }
}
