//! A Windows job object: a set of processes that whatever they start joins, and none can leave.
#![allow(unsafe_code)]

use std::os::windows::io::{AsHandle, AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;
use std::{io, ptr};
use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS};
use windows_sys::Win32::System::Diagnostics::Debug::{SEM_FAILCRITICALERRORS, SetErrorMode};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_INFORMATION,
    PROCESS_SYNCHRONIZE, WaitForSingleObject,
};

/// A job may not hold more at once. This stops a program that starts itself without end.
const MOST_PROCESSES: usize = 256;

/// How long a killed process is waited for. Only one that is stuck in a driver takes longer.
const DYING_MILLISECONDS: u32 = 5_000;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// Resumes a suspended process. `ResumeThread` needs a handle that
    /// `std::process::Child` does not give out.
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

pub struct JobObject(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for every id.
#[repr(C)]
struct IdList {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_PROCESSES],
}

impl JobObject {
    /// A job whose processes can allocate `most_bytes` in all, and end even if we are killed.
    pub fn new(most_bytes: u64) -> io::Result<Self> {
        // SAFETY: both arguments may be null. The result is null, or a handle that is ours alone.
        let job =
            unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
        let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
        let limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
            BasicLimitInformation: JOBOBJECT_BASIC_LIMIT_INFORMATION {
                LimitFlags: JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
                    | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
                    | JOB_OBJECT_LIMIT_ACTIVE_PROCESS
                    | JOB_OBJECT_LIMIT_JOB_MEMORY,
                ActiveProcessLimit: MOST_PROCESSES as u32,
                ..Default::default()
            },
            JobMemoryLimit: most_bytes.try_into().unwrap_or(usize::MAX),
            ..Default::default()
        };
        let class = JobObjectExtendedLimitInformation;
        let len = size_of_val(&limits);
        let limits = ptr::from_ref(&limits).cast();
        // SAFETY: the handle is open, and the pointer is to `len` bytes of the class's type.
        checked(unsafe {
            SetInformationJobObject(job.as_raw_handle(), class, limits, len as u32)
        })?;
        Ok(JobObject(job))
    }

    /// Starts `command` in the job. It joins before its first instruction, so nothing escapes.
    pub fn spawn(&self, mut command: Command) -> io::Result<Child> {
        // SAFETY: this only sets a flag. Children inherit it, so a missing DLL opens no dialog.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS) };
        // In a group of its own it gets no Ctrl-C, which would pass for a crash.
        command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP);
        let mut child = command.spawn()?;
        let job = self.0.as_raw_handle();
        let process = child.as_raw_handle();
        // SAFETY: both handles are open.
        let joined = checked(unsafe { AssignProcessToJobObject(job, process) });
        // SAFETY: the handle is open.
        let resumed = joined.and_then(|()| match unsafe { NtResumeProcess(process) } {
            0.. => Ok(()),
            status => Err(io::Error::other(format!("NTSTATUS {status:#x}"))),
        });
        resumed.inspect_err(|_| drop(child.kill()))?;
        Ok(child)
    }

    /// The processor time of all that have ever been in the job.
    pub fn cpu(&self) -> Duration {
        let mut used = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: that is the class's type.
        unsafe { self.query(JobObjectBasicAccountingInformation, &mut used) };
        Duration::from_nanos((used.TotalUserTime + used.TotalKernelTime) as u64 * 100)
    }

    pub fn processes(&self) -> Vec<OwnedHandle> {
        let mut list = IdList {
            assigned: 0,
            listed: 0,
            ids: [0; MOST_PROCESSES],
        };
        // SAFETY: that is the class's layout.
        unsafe { self.query(JobObjectBasicProcessIdList, &mut list) };
        let ids = list.ids.iter().take(list.listed as usize);
        ids.filter_map(|&id| self.open(id as u32)).collect()
    }

    /// Ends every process, and waits until they have let go of their files.
    pub fn terminate(&self) {
        let before = self.processes();
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
        // The first list lacks processes that started since, and the second may lack those that
        // have begun to exit.
        for process in before.into_iter().chain(self.processes()) {
            // SAFETY: the handle is open.
            unsafe { WaitForSingleObject(process.as_raw_handle(), DYING_MILLISECONDS) };
        }
    }

    /// The job's process with this id. If it has gone, the id may by now belong to a stranger.
    fn open(&self, id: u32) -> Option<OwnedHandle> {
        let access = PROCESS_QUERY_INFORMATION | PROCESS_SYNCHRONIZE;
        // SAFETY: any id may be tried. The result is null, or a handle that is ours alone.
        let process = unsafe { HandleOrNull::from_raw_handle(OpenProcess(access, 0, id)) };
        let process = OwnedHandle::try_from(process).ok()?;
        let mut is_ours = 0;
        // SAFETY: both handles are open, and the pointer is to a live value.
        unsafe {
            IsProcessInJob(
                process.as_raw_handle(),
                self.0.as_raw_handle(),
                &mut is_ours,
            )
        };
        (is_ours != 0).then_some(process)
    }

    /// # Safety
    ///
    /// `T` must have the layout that Windows gives `class`, and hold only integers.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS, answer: &mut T) {
        let job = self.0.as_raw_handle();
        let len = size_of::<T>() as u32;
        let answer = ptr::from_mut(answer).cast();
        // SAFETY: the handle is open, and the caller promises that `answer` can take these bytes.
        unsafe { QueryInformationJobObject(job, class, answer, len, ptr::null_mut()) };
    }
}

/// The memory figures of a process, which are all zero if they cannot be read.
pub fn memory_counters(process: impl AsHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let len = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the pointer is to `len` bytes of the right type.
    unsafe { GetProcessMemoryInfo(process.as_handle().as_raw_handle(), &mut counters, len) };
    counters
}

/// The result of a Windows call that returns zero when it fails.
fn checked(has_succeeded: i32) -> io::Result<()> {
    match has_succeeded {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}
