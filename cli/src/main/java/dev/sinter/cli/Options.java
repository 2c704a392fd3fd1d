package dev.sinter.cli;

import dev.sinter.Output;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.cli.format.Format;
import dev.sinter.cli.script.Source;
import dev.sinter.cli.script.TableFiles;
import dev.sinter.cli.terminal.Screen;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** What the arguments of one call ask for. */
final class Options {
    private final CommandLine parser;
    private final ParseResult given;

    Options(String[] arguments) throws UsageException {
        requireDecoded(arguments);
        parser = new CommandLine(Syntax.declare())
                .setExpandAtFiles(false)
                .setPosixClusteredShortOptionsAllowed(false)
                .setOverwrittenOptionsAllowed(true)
                .setUnmatchedOptionsArePositionalParams(true); // SQL may start with a "--" comment.
        try {
            given = parser.parseArgs(arguments);
        } catch (ParameterException e) {
            throw new UsageException(e.getMessage() + ".");
        }
        for (String word : positionals()) {
            if (word.startsWith("-") && word.indexOf(' ') < 0 && word.indexOf('\n') < 0) {
                List<String> near = new UnmatchedArgumentException(parser, List.of(word)).getSuggestions();
                throw new UsageException("There is no option " + word + "."
                        + (near.isEmpty() ? "" : " Did you mean " + String.join(" or ", near) + "?"));
            }
        }
    }

    /** In an ASCII locale the JVM replaces every other character of an argument, which would change a query. */
    private static void requireDecoded(String[] arguments) throws UsageException {
        for (String argument : arguments) {
            if (argument.indexOf('\uFFFD') >= 0 && !"UTF-8".equals(System.getProperty("native.encoding"))) {
                throw new UsageException("An argument has characters that this locale cannot decode."
                        + " Set LC_ALL=C.UTF-8, or give the SQL in a file with -f.");
            }
        }
    }

    boolean wantsHelp() {
        return given.isUsageHelpRequested();
    }

    boolean wantsVersion() {
        return given.isVersionHelpRequested();
    }

    /** Returns the scripts that run before the SQL does. */
    List<Source> preludes() throws UsageException {
        List<Source> scripts = new ArrayList<>();
        for (String file : given.matchedOptionValue("-i", List.<String>of())) {
            scripts.add(SourceReader.file(path(file)));
        }
        return scripts;
    }

    String help() {
        return parser.getUsageMessage(CommandLine.Help.Ansi.OFF);
    }

    boolean keepGoing() {
        return given.hasMatchedOption("--keep-going");
    }

    @Nullable
    String database() {
        return value("--database");
    }

    Format format() throws UsageException {
        String name = given.matchedOptionValue("--format", "table");
        for (Format format : Format.values()) {
            if (format.name().equalsIgnoreCase(name)) {
                return format;
            }
        }
        throw new UsageException("There is no format '" + name + "'. Choose table, csv, jsonl, json or stats.");
    }

    /** Returns the file that the last statement's rows go to, if they are not printed. */
    @Nullable
    Output output() throws UsageException {
        String output = value("--output");
        boolean overwrite = given.hasMatchedOption("--overwrite");
        if (output == null && (overwrite || value("--compression") != null)) {
            throw new UsageException("--overwrite and --compression need --output PATH.");
        }
        if (output == null && !pairs("--output-option").isEmpty()) {
            throw new UsageException("--output-option needs --output PATH.");
        }
        if (output == null) {
            return null;
        }
        if (output.equals("-")) {
            throw new UsageException("--output takes the name of a file. To print the rows, leave it out.");
        }
        Output file = Output.file(path(output)).withOverwrite(overwrite);
        for (Map.Entry<String, String> option : pairs("--output-option")) {
            file = file.withOption(option.getKey(), option.getValue());
        }
        String codec = value("--compression");
        return codec == null ? file : file.withOption("compression", codec);
    }

    /** Returns the SQL to run, or null if it is to be typed in the shell. */
    @Nullable
    Source source(Screen.Input input) throws UsageException {
        List<String> sql = new ArrayList<>(positionals());
        if (given.hasMatchedOption("-e")) {
            sql.addAll(given.matchedOption("-e").originalStringValues());
        }
        String script = value("-f");
        if (sql.size() > 1) {
            throw new UsageException("Got " + sql.size() + " arguments in place of one SQL text. Put it in quotes.");
        }
        if (script != null
                && (!sql.isEmpty()
                        || given.matchedOption("-f").originalStringValues().size() > 1)) {
            throw new UsageException("Give either SQL or one -f SCRIPT.");
        }
        if (script != null) {
            return script.equals("-") ? SourceReader.standardInput() : SourceReader.file(path(script));
        }
        if (!sql.isEmpty()) {
            return Source.argument(sql.get(0));
        }
        if (input == Screen.Input.KEYBOARD && value("--output") == null) {
            return null;
        }
        Source piped = input == Screen.Input.PIPE ? SourceReader.standardInput() : Source.argument("");
        if (piped.text().isBlank()) {
            throw new UsageException("Give SQL to run, as in: sinter \"SELECT 1\", or a file of it with -f.");
        }
        return piped;
    }

    Map<String, TableFiles> tables() throws UsageException {
        Map<String, TableFiles> tables = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Map.Entry<String, String> table : pairs("--table")) {
            if (table.getValue().isEmpty()) {
                throw new UsageException("--table " + table.getKey() + "= has no path.");
            }
            if (tables.put(
                            table.getKey(),
                            new TableFiles(path(table.getValue()), new TreeMap<>(String.CASE_INSENSITIVE_ORDER)))
                    != null) {
                throw new UsageException(
                        "--table names " + table.getKey() + " twice. To read several files, give their folder.");
            }
        }
        for (Map.Entry<String, String> option : pairs("--option")) {
            addOption(option.getKey(), option.getValue(), tables);
        }
        return tables;
    }

    /** The name of the table may be left out if there is only one. */
    private static void addOption(String key, String value, Map<String, TableFiles> tables) throws UsageException {
        int dot = key.indexOf('.');
        TableFiles named = dot < 0 ? null : tables.get(key.substring(0, dot));
        if (named != null) {
            named.options().put(key.substring(dot + 1), value);
        } else if (tables.size() == 1) {
            tables.values().iterator().next().options().put(key, value);
        } else {
            throw new UsageException("--option " + key + " names no --table. Write it as --option NAME.KEY=VALUE.");
        }
    }

    Sinter newSinter() throws UsageException {
        try {
            Sinter.Builder builder = Sinter.builder().allowPaths(true).allowChanges(true);
            String backend = value("--backend");
            if (backend != null) {
                builder.backend(backend);
            }
            String threads = value("--threads");
            if (threads != null) {
                builder.threads(threadCount(threads));
            }
            String memory = value("--memory");
            if (memory != null) {
                builder.memoryBudget(bytes(memory));
            }
            String spillFolder = value("--spill-folder");
            if (spillFolder != null) {
                builder.spillFolder(path(spillFolder));
            }
            String dump = value("--dump-code");
            if (dump != null) {
                builder.dumpCode(path(dump));
            }
            for (Map.Entry<String, String> setting : pairs("--set")) {
                builder.set(setting.getKey(), setting.getValue());
            }
            for (Map.Entry<String, String> variable : pairs("--hivevar")) {
                builder.set("hivevar:" + variable.getKey(), variable.getValue());
            }
            return builder.build();
        } catch (SinterException e) {
            throw new UsageException(e.getMessage() == null ? e.problem() : e.getMessage());
        }
    }

    private static long bytes(String text) throws UsageException {
        Matcher size = Pattern.compile("(?i)([1-9]\\d{0,8})(|[kmg])b?").matcher(text);
        if (!size.matches()) {
            throw new UsageException("--memory takes a size such as 512m or 4g, not '" + text + "'.");
        }
        return Long.parseLong(size.group(1))
                << (10 * List.of("", "k", "m", "g").indexOf(size.group(2).toLowerCase(Locale.ROOT)));
    }

    private static int threadCount(String text) throws UsageException {
        if (!text.matches("0*[1-9][0-9]{0,8}")) {
            throw new UsageException("--threads takes a whole number from 1, not '" + text + "'.");
        }
        return Integer.parseInt(text);
    }

    private List<String> positionals() {
        return given.matchedPositionalValue(0, List.of());
    }

    private @Nullable String value(String option) {
        return given.matchedOptionValue(option, null);
    }

    private List<Map.Entry<String, String>> pairs(String option) throws UsageException {
        List<Map.Entry<String, String>> pairs = new ArrayList<>();
        for (String pair : given.matchedOptionValue(option, List.<String>of())) {
            int equals = pair.indexOf('=');
            if (equals < 1) {
                String form = given.matchedOption(option).paramLabel();
                throw new UsageException(option + " takes " + form + ", not '" + pair + "'.");
            }
            pairs.add(Map.entry(pair.substring(0, equals).strip(), pair.substring(equals + 1)));
        }
        return pairs;
    }

    private static Path path(String text) throws UsageException {
        try {
            // Not every shell expands the tilde of NAME=~/file.
            return Path.of(text.startsWith("~/") ? System.getProperty("user.home") + text.substring(1) : text);
        } catch (InvalidPathException e) {
            throw new UsageException("'" + text + "' is not a path: " + e.getReason() + ".");
        }
    }
}
