package dev.sinter.cli;

import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The options and their help. They are declared by calls, as reading annotations slows every start. */
final class Syntax {
    private Syntax() {}

    static CommandSpec declare() {
        CommandSpec command = CommandSpec.create().name("sinter");
        command.usageMessage()
                .customSynopsis("sinter [OPTION]... [SQL | -f SCRIPT]")
                .description(
                        "Runs Spark SQL over files. Statements are separated by semicolons.",
                        "With no SQL, it starts an interactive shell.")
                .sortOptions(false)
                .longOptionsMaxWidth(24)
                .footer("%nExit status: 0, 1 if a statement failed, 2 for wrong usage.");
        command.addPositional(PositionalParamSpec.builder()
                .type(List.class)
                .auxiliaryTypes(String.class)
                .hidden(true)
                .build());
        for (OptionSpec.Builder option : options()) {
            command.addOption(option.build());
        }
        return command;
    }

    private static List<OptionSpec.Builder> options() {
        return List.of(
                single("-e", "SQL", "Run this SQL, as an argument without an option does."),
                repeated("-i", "SCRIPT", "Run a file first, without printing its rows."),
                single("-f", "SCRIPT", "Read the SQL from a file; - is standard input."),
                repeated("--table", "NAME=PATH", "Make a file or folder a table."),
                repeated("--option", "[NAME.]KEY=VALUE", "How a table's files are read, such as sep=';'."),
                single("--format", "FORMAT", "table (the default), csv, jsonl, json or stats."),
                single("--output", "PATH", "Write the last statement's rows to a file, in the format of its ending."),
                flag("--overwrite", "Let --output replace a file."),
                single("--compression", "CODEC", "For --output: zstd, snappy, lz4, none or another."),
                repeated("--output-option", "KEY=VALUE", "How --output is written, such as header=false."),
                repeated("--set", "KEY=VALUE", "Change a setting.").names("--set", "--conf", "--hiveconf"),
                repeated("-d", "KEY=VALUE", "Give $${KEY} a value.").names("-d", "--define", "--hivevar"),
                single("--database", "NAME", "Start in this database."),
                single("--backend", "NAME", "bytebuddy (the default) or janino."),
                single("--threads", "N", "Threads for a query; by default, one a processor."),
                single("--memory", "SIZE", "What queries may hold, such as 512m; by default, half the heap."),
                single("--spill-folder", "DIR", "Where queries spill; by default, the temporary folder."),
                single("--dump-code", "DIR", "Write the generated classes and sources there."),
                flag("--keep-going", "Go on after a statement fails."),
                flag("--version", "Show the version.").versionHelp(true),
                flag("-h", "Show this help.").names("-h", "--help").usageHelp(true));
    }

    private static OptionSpec.Builder flag(String name, String description) {
        return OptionSpec.builder(name).description(description);
    }

    private static OptionSpec.Builder single(String name, String label, String description) {
        return flag(name, description).paramLabel(label).type(String.class);
    }

    private static OptionSpec.Builder repeated(String name, String label, String description) {
        return single(name, label, description + " Repeatable.")
                .type(List.class)
                .auxiliaryTypes(String.class);
    }
}
