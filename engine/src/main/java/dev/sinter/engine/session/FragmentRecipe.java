package dev.sinter.engine.session;

import dev.sinter.engine.fragment.FragmentPlan;
import dev.sinter.spi.fragment.Fragment;
import java.util.Map;

/**
 * All that any process needs to compile a fragment.
 *
 * @param plan the bytes of its {@link FragmentPlan}
 */
record FragmentRecipe(String plan, Map<String, String> settings) implements Fragment {}
