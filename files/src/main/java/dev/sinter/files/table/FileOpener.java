package dev.sinter.files.table;

import dev.sinter.SinterException;
import dev.sinter.files.format.DataFile;
import dev.sinter.files.format.FormatReader;
import dev.sinter.files.io.InputFile;
import dev.sinter.files.io.ReadErrors;
import dev.sinter.spi.format.Storage;
import java.io.IOException;
import java.util.Optional;
import java.util.function.LongConsumer;

/** Opens the files of a table for a look at their metadata. Thread-safe. */
record FileOpener(Storage storage, FormatReader reader) {
    /** Something that is learned from an open file. */
    interface Inspection<R> {
        R of(DataFile file, InputFile input) throws IOException;
    }

    <R> R inspect(Storage.Entry entry, LongConsumer bytesRead, Inspection<R> inspection) {
        try (InputFile input = new InputFile(storage, entry, bytesRead)) {
            return inspection.of(reader.open(input), input);
        } catch (IOException | RuntimeException e) {
            throw ReadErrors.failed(entry.location(), e);
        }
    }

    /** Returns nothing for a file that is damaged or still being written. Only a scan that needs such a file fails. */
    <R> Optional<R> inspectIfWhole(Storage.Entry entry, Inspection<R> inspection) {
        try {
            return Optional.of(inspect(entry, bytes -> {}, inspection));
        } catch (SinterException e) {
            if (ReadErrors.isDamage(e) || hasChanged(entry)) {
                return Optional.empty();
            }
            throw e;
        }
    }

    private boolean hasChanged(Storage.Entry entry) {
        try {
            return storage.find(entry.location())
                    .map(now -> now.size() != entry.size() || !now.version().equals(entry.version()))
                    .orElse(true);
        } catch (IOException e) {
            return false;
        }
    }
}
