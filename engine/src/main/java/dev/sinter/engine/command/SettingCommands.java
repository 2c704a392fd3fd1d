package dev.sinter.engine.command;

import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.Query;
import dev.sinter.SinterException;
import dev.sinter.engine.catalog.ObjectName;
import dev.sinter.engine.catalog.Warehouse;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.statement.SettingStatement;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code SET}, {@code RESET} and {@code USE}. They change nothing but the settings of the next statement. */
record SettingCommands(CommandContext context) {
    Command compile(SettingStatement statement) {
        Settings settings = context.settings();
        if (statement instanceof SettingStatement.Set set) {
            return set(set.key(), set.value());
        }
        Command silent = Command.doing(Query.Kind.SET, Command.NOTHING);
        if (statement instanceof SettingStatement.Reset reset) {
            return silent.followedBy(settings.reset(reset.key(), context.initialSettings()));
        }
        String database = ObjectName.database(((SettingStatement.Use) statement).database());
        return silent.followedBy(settings.with(
                Setting.DATABASE.key(),
                context.catalog().existing(database.equals(ObjectName.CATALOG) ? Warehouse.DEFAULT : database)));
    }

    private Command set(@Nullable String key, @Nullable String value) {
        if (key == null || value == null) {
            return showing(key == null ? context.settings().keys() : List.of(key), context.settings());
        }
        if (context.catalog().variable(List.of(key)) != null) {
            throw new SinterException(UNSUPPORTED_FEATURE, "`" + key + "` was declared as a variable. Write SET VAR.");
        }
        Settings after = context.settings().with(key, value);
        return Command.giving(Query.Kind.SET, "key, value", run -> List.of(List.of(key, value)))
                .followedBy(after);
    }

    private static Command showing(Collection<String> keys, Settings settings) {
        List<List<String>> rows =
                keys.stream().map(key -> List.of(key, settings.show(key))).toList();
        return Command.giving(Query.Kind.SET, "key, value", run -> rows);
    }
}
