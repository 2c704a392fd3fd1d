package dev.sinter.format.orc.shaded.orc.impl;

/** Replaces ORC's codec of this name, which needs a native library, with its other one. */
public final class XerialSnappyCodec extends SnappyCodec {
    public XerialSnappyCodec() {}
}
