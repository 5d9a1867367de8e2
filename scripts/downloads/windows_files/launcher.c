/* A program that runs one module in the download's Python. It does so in its own process, so that
   the taskbar and the task manager show Solitaire, and not Python. */

#include <windows.h>

/* Helper processes start from sys.executable, which has to be a plain Python. */
static wchar_t code[] = L"import os, runpy, sys;"
                        L"sys.executable = os.path.join(sys.prefix, '$helper');"
                        L"runpy.run_module('$module', run_name='__main__')";
static wchar_t damaged[] = L"Solitaire cannot start: its folder \"runtime\" is missing or damaged. "
                           L"Unpack the whole zip file, or run the installer again.";
static wchar_t runtime[32768];

/* Under Wine, linking to these libraries would load its own C library before Python's. */
#define LATE(library, function) ((typeof(&function))GetProcAddress(LoadLibraryW(library), #function))

void start(void) {
    wchar_t *end = runtime + GetModuleFileNameW(NULL, runtime, ARRAYSIZE(runtime) - 16);
    while (*end != L'\\')
        end--;
    lstrcpyW(end, L"\\runtime");
    AddDllDirectory(runtime);
    HMODULE python = LoadLibraryExW(L"$dll.dll", NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (!python) {
        LATE(L"user32", MessageBoxW)(NULL, damaged, L"Solitaire", MB_ICONERROR);
        ExitProcess(2);
    }
    int count;
    wchar_t **given = LATE(L"shell32", CommandLineToArgvW)(GetCommandLineW(), &count);
    wchar_t **arguments = LocalAlloc(LPTR, (count + 3) * sizeof *arguments);
    arguments[0] = given[0], arguments[1] = L"-c", arguments[2] = code;
    for (int at = 1; at < count; at++)
        arguments[at + 2] = given[at];
    int (*run)(int, wchar_t **) = (void *)GetProcAddress(python, "Py_Main");
    ExitProcess(run(count + 2, arguments));
}
