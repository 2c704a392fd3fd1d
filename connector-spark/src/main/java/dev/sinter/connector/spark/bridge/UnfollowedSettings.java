package dev.sinter.connector.spark.bridge;

import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.internal.SQLConf;

/** Spark's settings that change answers, and of which Sinter has only the default. Any other value is refused. */
public enum UnfollowedSettings {
    OF_FILES("""
            caseSensitive
            files.ignoreCorruptFiles files.ignoreInvalidPartitionPaths files.ignoreMissingFiles
            files.ignoredPathSegmentRegex
            legacy.charVarcharAsString legacy.noCharPaddingInPredicate preserveCharVarcharTypeInfo
            sources.partitionColumnTypeInference.enabled timestampType"""),

    OF_STATEMENTS("""
            ansi.doubleQuotedIdentifiers caseSensitive chunkBase64String.enabled columnNameOfCorruptRecord
            decimalOperations.allowPrecisionLoss function.concatBinaryAsString function.eltOutputAsString
            icu.caseMappings.enabled json.enableExactStringParsing json.enablePartialResults
            jsonGenerator.ignoreNullFields lateralColumnAlias.enableImplicitResolution mapKeyDedupPolicy
            parser.escapedStringLiterals parser.quotedRegexColumnNames timestampType
            legacy.allowNegativeScaleOfDecimal legacy.allowNullComparisonResultInArraySort
            legacy.castComplexTypesToString.enabled legacy.charVarcharAsString legacy.codingErrorAction
            legacy.consecutiveStringLiterals.enabled legacy.createEmptyCollectionUsingStringType
            legacy.ctePrecedencePolicy legacy.decimal.retainFractionDigitsOnTruncate
            legacy.disableMapKeyNormalization legacy.duplicateBetweenInput legacy.exponentLiteralAsDecimal.enabled
            legacy.followThreeValuedLogicInArrayExists legacy.fromDayTimeString.enabled legacy.interval.enabled
            legacy.json.allowEmptyString.enabled legacy.json.enableDateTimeParsingFallback
            legacy.literal.pickMinimumPrecision legacy.lpadRpadAlwaysReturnString legacy.negativeIndexInArrayInsert
            legacy.noCharPaddingInPredicate legacy.raiseErrorWithoutErrorClass legacy.sizeOfNull
            legacy.timeParserPolicy legacy.truncateForEmptyRegexSplit legacy.typeCoercion.datetimeToString.enabled""");

    /** With this setting of Hadoop's, Spark matches a file's columns by their positions. */
    private static final String BY_POSITION = "orc.force.positional.evolution";

    private final String names;

    UnfollowedSettings(String names) {
        this.names = names;
    }

    public List<String> keys() {
        return Stream.of(names.split("\\s+")).map(name -> "spark.sql." + name).toList();
    }

    void requireDefaults(Map<String, String> session) {
        SQLConf defaults = new SQLConf();
        for (String key : keys()) {
            String value = session.get(key);
            if (value != null && !value.strip().equalsIgnoreCase(defaults.getConfString(key))) {
                throw refusal(key, value);
            }
        }
    }

    public static void requireDefaults(Configuration hadoop) {
        if (hadoop.getBoolean(BY_POSITION, false)) {
            throw refusal(BY_POSITION, "true");
        }
    }

    private static SinterException refusal(String key, String value) {
        return new SinterException(
                UNSUPPORTED_FEATURE,
                "Sinter cannot follow " + key + "=" + value + ", so its answer could differ from Spark's. Unset it"
                        + " for this call, or do the work in Spark.");
    }
}
