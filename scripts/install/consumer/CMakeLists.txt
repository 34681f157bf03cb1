# Another project, which takes graze as it is installed or, given GRAZE_URL, from a git repository.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(GRAZE_URL)
    include(FetchContent)
    FetchContent_Declare(graze GIT_REPOSITORY "${GRAZE_URL}" GIT_TAG "${GRAZE_COMMIT}")
    FetchContent_MakeAvailable(graze)
else()
    find_package(graze 0.1 REQUIRED)
endif()

find_package(Threads REQUIRED)
add_executable(answers answers_main.cpp)
target_link_libraries(answers PRIVATE graze::core Threads::Threads)

if(WITH_FILES)
    find_package(graze REQUIRED COMPONENTS recorder png)
    target_compile_definitions(answers PRIVATE WITH_FILES)
    target_link_libraries(answers PRIVATE graze::recorder graze::png)
endif()
