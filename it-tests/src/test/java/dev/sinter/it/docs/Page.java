package dev.sinter.it.docs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The README, or a page of the manual. */
record Page(Path file, String text) {
    /** The languages of blocks that are no examples: outputs, grammars, drawings and dependencies. */
    static final List<String> NOT_CODE = List.of("text", "json", "csv", "xml");

    private static final Pattern BLOCK =
            Pattern.compile("(?ms)^ *```(?<language>[^\n]*?)(?: from=(?<source>\\S+))?\n(?<text>.*?)^ *```$"
                    + "(?:\n```(?:" + String.join("|", NOT_CODE) + ")\n(?<output>.*?)^```$)?");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.+)");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)]+)\\)");

    static List<Page> allIn(Path project) throws IOException {
        List<Page> pages = new ArrayList<>(List.of(read(project.resolve("README.md"))));
        try (Stream<Path> files = Files.list(project.resolve("docs"))) {
            for (Path file : files.sorted().toList()) {
                if (file.toString().endsWith(".md")) {
                    pages.add(read(file));
                }
            }
        }
        return pages;
    }

    static Page read(Path file) throws IOException {
        return new Page(file, Files.readString(file));
    }

    List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        Matcher block = BLOCK.matcher(text);
        while (block.find()) {
            blocks.add(new Block(
                    (int) text.substring(0, block.start()).lines().count() + 1,
                    block.group("language"),
                    Optional.ofNullable(block.group("source")),
                    block.group("text"),
                    Optional.ofNullable(block.group("output"))));
        }
        return blocks;
    }

    /** Returns the targets of the links that lead into the repository. */
    List<String> links() {
        return LINK.matcher(prose().replaceAll("`[^`\n]*`", ""))
                .results()
                .map(link -> link.group(1))
                .toList();
    }

    /** Returns the names by which a link reaches each heading. */
    List<String> anchors() {
        return HEADING.matcher(prose())
                .results()
                .map(heading -> heading.group(1)
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private String prose() {
        return BLOCK.matcher(text).replaceAll("");
    }

    @Override
    public String toString() {
        return file.getFileName().toString();
    }
}
