package dev.sinter.format.text.json;

import dev.sinter.Expression;
import dev.sinter.Functions;
import dev.sinter.files.format.FileOptions;
import dev.sinter.format.text.io.SchemaChecks;
import dev.sinter.format.text.io.TextWriter;
import dev.sinter.format.text.io.TimePatterns;
import dev.sinter.types.StructType;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes each row as the line that {@code to_json} makes of it. */
public final class JsonWriter extends TextWriter {
    private final StructType schema;
    private final Map<String, String> rules = new TreeMap<>();

    public JsonWriter(StructType schema, FileOptions options, ZoneId zone, @Nullable String target) {
        super(".json", options, target);
        SchemaChecks.requireDistinct(schema, "Give each column a name of its own.");
        this.schema = schema;
        TimePatterns patterns = TimePatterns.of(options);
        (target == null ? patterns : patterns.orExact()).addTo(rules);
        rules.put("timeZone", zone.getId());
        rules.put("ignoreNullFields", String.valueOf(options.flag("ignoreNullFields", target == null)));
        rules.put("pretty", String.valueOf(options.flag("pretty", false)));
    }

    @Override
    public List<Expression> project(List<Expression> columns) {
        List<Object> fields = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            fields.add(schema.field(i).name());
            fields.add(columns.get(i));
        }

        return List.of(Functions.call("to_json", Functions.call("named_struct", fields), mapOf(rules)));
    }
}
