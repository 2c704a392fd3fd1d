package dev.sinter.connector.spark.plan;

import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.connector.spark.bridge.Engines;
import dev.sinter.connector.spark.bridge.SparkErrors;
import dev.sinter.connector.spark.translate.expression.Untranslatable;
import dev.sinter.spi.fragment.FragmentHost;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.spark.sql.internal.SQLConf;
import scala.jdk.javaapi.CollectionConverters;

/** Gives Sinter a session's settings. The engine knows which of Spark's change answers, and refuses those that it lacks. */
final class FollowedSettings {
    /** Keys that Spark does not know either, and those that no session can change. */
    private static final Set<String> HARMLESS = Set.of("SQL_CONF_NOT_FOUND", "CANNOT_MODIFY_STATIC_CONFIG");

    /** These have had their effect by the time that there is a physical plan, and are often set. */
    private static final Pattern SPENT = Pattern.compile(
            "spark\\.sql\\.(defaultCatalog|catalog\\..*|storeAssignmentPolicy|crossJoin\\.enabled|parser\\..*|ansi\\.(?!enabled).*"
                    + "|parquet\\.outputTimestampType|legacy\\.(createHiveTableByDefault|ctePrecedencePolicy|allowNonEmptyLocationInCTAS))");

    private FollowedSettings() {}

    static FragmentHost hostFor(SQLConf session) {
        Map<String, String> settings = new TreeMap<>(CollectionConverters.asJava(session.getAllConfs()));
        settings.keySet()
                .removeIf(key ->
                        !key.startsWith("spark.sql.") || SPENT.matcher(key).matches());
        // The defaults of these depend on the process.
        settings.put("spark.sql.ansi.enabled", String.valueOf(session.ansiEnabled()));
        settings.put("spark.sql.session.timeZone", session.sessionLocalTimeZone());
        Sinter sinter = SparkErrors.translating(() -> Engines.shared(Engines.backendOf(session)));
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            try {
                sinter = sinter.with(setting.getKey(), setting.getValue());
            } catch (SinterException refusal) {
                if (!HARMLESS.contains(refusal.condition())) {
                    throw new Untranslatable("the setting " + setting.getKey() + "=" + setting.getValue());
                }
            }
        }
        if (!session.legacyTimeParserPolicy().toString().equals("CORRECTED")) {
            throw new Untranslatable(
                    "the setting spark.sql.legacy.timeParserPolicy=" + session.legacyTimeParserPolicy());
        }
        return FragmentHost.of(sinter);
    }
}
