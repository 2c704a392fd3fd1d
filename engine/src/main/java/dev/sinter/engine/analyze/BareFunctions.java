package dev.sinter.engine.analyze;

import dev.sinter.internal.syntax.ExpressionNode;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The functions that SQL lets go without parentheses. Such a name means a lambda's parameter or a column of the nearest
 * relation if there is one, and otherwise the function: never an earlier alias, an outer column or a function's parameter.
 */
final class BareFunctions {
    private static final Set<String> NAMES = Set.of(
            "current_date",
            "current_time",
            "current_timestamp",
            "current_user",
            "session_user",
            "user",
            "grouping__id");

    private BareFunctions() {}

    static boolean has(List<String> name) {
        return name.size() == 1 && NAMES.contains(name.get(0).toLowerCase(Locale.ROOT));
    }

    /** Returns a lookup that leaves these names to the functions. */
    static NameScope.Lookup before(NameScope.Lookup lookup) {
        return name -> has(name.parts()) ? null : lookup.find(name);
    }

    static ExpressionNode call(ExpressionNode.Name name) {
        return ExpressionNode.Call.ofSyntax(name.parts().get(0).toLowerCase(Locale.ROOT), List.of(), name.position());
    }
}
