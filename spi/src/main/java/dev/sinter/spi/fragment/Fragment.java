package dev.sinter.spi.fragment;

import java.io.Serializable;

/**
 * A plan that has compiled, with the settings that it did so under. It is immutable, and can be sent to any process with
 * the same version of Sinter. Only Sinter implements this interface.
 */
public interface Fragment extends Serializable {}
