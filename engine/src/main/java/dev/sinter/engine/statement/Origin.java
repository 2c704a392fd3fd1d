package dev.sinter.engine.statement;

import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.settings.Settings;
import dev.sinter.types.DataType;
import java.util.Set;

/**
 * The settings, with the current database, and the parameters under which a view or a function was defined, and is read.
 *
 * @param temporaries the temporary views and functions that it used then, which are the only ones that it sees
 * @param stringType that of its literals, which a {@code DEFAULT COLLATION} changes
 */
public record Origin(Settings settings, Parameters parameters, Set<String> temporaries, DataType stringType) {
    public Origin(Settings settings, Parameters parameters, Set<String> temporaries) {
        this(settings, parameters, temporaries, DataType.STRING);
    }

    public Origin withStringType(DataType type) {
        return new Origin(settings, parameters, temporaries, type);
    }
}
