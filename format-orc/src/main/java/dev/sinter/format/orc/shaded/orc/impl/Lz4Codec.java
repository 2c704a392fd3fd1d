package dev.sinter.format.orc.shaded.orc.impl;

import dev.sinter.format.orc.shaded.airlift.compress.lz4.Lz4Compressor;
import dev.sinter.format.orc.shaded.airlift.compress.lz4.Lz4Decompressor;
import dev.sinter.format.orc.shaded.orc.CompressionKind;

/** Replaces ORC's codec of this name, which needs a native library. */
public final class Lz4Codec extends AircompressorCodec {
    public Lz4Codec() {
        super(CompressionKind.LZ4, new Lz4Compressor(), new Lz4Decompressor());
    }
}
