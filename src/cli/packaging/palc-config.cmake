# Defines palc::palc, the shared library, and palc::static where that was built.
include("${CMAKE_CURRENT_LIST_DIR}/palc-targets.cmake")
