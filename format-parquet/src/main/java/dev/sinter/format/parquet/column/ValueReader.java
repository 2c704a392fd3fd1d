package dev.sinter.format.parquet.column;

import dev.sinter.files.io.DamageException;
import dev.sinter.format.parquet.decode.HybridDecoder;
import dev.sinter.format.parquet.file.BufferPool;
import dev.sinter.format.parquet.page.Chunk;
import dev.sinter.format.parquet.page.Page;
import dev.sinter.format.parquet.page.PageReader;
import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.format.parquet.value.Values;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.Dictionary;
import dev.sinter.spi.vector.Vector;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Takes a leaf's values from page after page. Dictionary ids are decoded in one step, and expanded in another. */
final class ValueReader {
    private final FileColumn.Leaf leaf;
    private final BufferPool buffers;
    private final PageReader pages;
    private final Values values;
    private int capacity;
    private int count;
    private @Nullable Values dictionary;
    private int[] ids = {};

    /** What stands for a dictionary of strings, and how many of the batch's values come from it. */
    private @Nullable Dictionary entries;

    private int withIds;

    /** The page that is being decoded, and its ids if it has them. */
    private @Nullable Page started;

    private @Nullable HybridDecoder idDecoder;

    ValueReader(Chunk chunk, PageReader pages) {
        this.leaf = chunk.leaf();
        this.buffers = chunk.file().buffers();
        this.pages = pages;
        this.values = Values.of(leaf);
    }

    Vector vector() {
        return values.vector();
    }

    boolean leavesValuesInPages() {
        return vector() instanceof BytesVector;
    }

    /** Returns how many values the batch has. */
    int count() {
        return count;
    }

    void startBatch(int entries) {
        count = 0;
        withIds = 0;
        if (capacity < entries) {
            capacity = ColumnReader.capacityFor(entries);
            values.allocate(capacity);
        }
    }

    void read(Page page, int wanted) throws IOException {
        if (wanted == 0) {
            return;
        }
        start(page);
        if (idDecoder == null) {
            values.decode(count, wanted);
        } else {
            if (ids.length < capacity) {
                ids = new int[capacity];
            }
            idDecoder.read(ids, count, wanted);
            values.expand(dictionary(), ids, count, wanted);
            withIds += wanted;
        }
        count += wanted;
    }

    void skip(Page page, int unwanted) throws DamageException {
        if (unwanted == 0) {
            return;
        }
        start(page);
        if (idDecoder == null) {
            values.skip(unwanted);
        } else {
            idDecoder.skip(unwanted);
        }
    }

    void spread(int[] sources, int slots) {
        if (count > 0) {
            values.spread(sources, slots, count);
        }
    }

    /** Gives the vector the ids of a batch that has them all, once its nulls are flagged. */
    void publishIds(int[] sources, int slots) {
        Dictionary known = count > 0 && withIds == count ? entries : null;
        if (known != null && count < slots) {
            boolean[] nulls = vector().nulls();
            for (int slot = slots - 1; slot >= 0; slot--) {
                ids[slot] = nulls[slot] ? known.size() : ids[sources[slot]];
            }
        }
        vector().setDictionary(known, ids);
    }

    @SuppressWarnings("ReferenceEquality")
    private void start(Page page) throws DamageException {
        if (page != started) {
            started = page;
            idDecoder = page.hasIds() ? HybridDecoder.ofIds(page.values()) : null;
            if (idDecoder == null) {
                values.start(page.encoding(), page.values());
            }
        }
    }

    private Values dictionary() throws IOException {
        if (dictionary == null) {
            Page page = pages.dictionary();
            if (page == null) {
                throw new DamageException("column " + leaf.name() + " lacks its dictionary");
            }
            dictionary = Values.ofPlain(leaf, page.values(), page.entries());
            if (leavesValuesInPages()) {
                entries = new Dictionary(page.entries());
            } else {
                buffers.give(page.buffer());
            }
        }
        return dictionary;
    }
}
