package dev.sinter.connector.spark.plan;

import dev.sinter.connector.spark.translate.expression.Untranslatable;
import org.apache.spark.sql.execution.FileSourceScanExec;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.aggregate.BaseAggregateExec;
import org.apache.spark.sql.execution.joins.BaseJoinExec;
import org.apache.spark.sql.internal.SQLConf;

/** The extension's own settings. */
enum Switch {
    ALL("spark.sinter.enabled", true),
    SCANS("spark.sinter.scan.enabled", true),
    AGGREGATES("spark.sinter.aggregate.enabled", true),
    JOINS("spark.sinter.join.enabled", true),
    LOG("spark.sinter.explain.enabled", false);

    private final String key;
    private final boolean defaultValue;

    Switch(String key, boolean defaultValue) {
        this.key = key;
        this.defaultValue = defaultValue;
    }

    boolean isOn(SQLConf session) {
        return Boolean.parseBoolean(
                session.getConfString(key, String.valueOf(defaultValue)).strip());
    }

    void require(SQLConf session) {
        if (!isOn(session)) {
            throw new Untranslatable(key + " is off");
        }
    }

    static void requireFor(SparkPlan operator, SQLConf session) {
        if (operator instanceof FileSourceScanExec) {
            SCANS.require(session);
        } else if (operator instanceof BaseAggregateExec) {
            AGGREGATES.require(session);
        } else if (operator instanceof BaseJoinExec) {
            JOINS.require(session);
        }
    }
}
