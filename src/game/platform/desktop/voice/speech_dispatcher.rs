//! Linux's voice, through speech-dispatcher's socket. Its C library is not used, because the game
//! must start where that is not installed.

use std::os::unix::net::UnixStream;

use std::time::Duration;

use ssip_client_async::fifo::synchronous::Builder;
use ssip_client_async::{
    Client, ClientScope, MessageScope, OK_CANCELED, OK_LANGUAGE_SET, OK_VOLUME_SET,
};

use crate::game::platform::{Failure, Speak};

/// Only the connection that began a sentence can cut it short.
#[derive(Default)]
pub struct Service(Option<Client<UnixStream>>);

impl Service {
    /// The connection is not kept, so that the service can stop again if nobody speaks.
    pub fn languages(&mut self) -> Result<Vec<String>, Failure> {
        let voices = connect()?
            .list_synthesis_voices()?
            .receive_synthesis_voices()?;
        Ok(voices
            .into_iter()
            .filter_map(|voice| voice.language)
            .collect())
    }

    pub fn speak(&mut self, request: &Speak) -> Result<(), Failure> {
        let mut client = self.0.take().map_or_else(connect, Ok)?;
        client
            .cancel(MessageScope::Last)?
            .check_status(OK_CANCELED)?;
        if !request.text.is_empty() {
            let volume = (request.volume * 200.0 - 100.0) as i8;
            // A line break or a leading dot would be read as part of the protocol.
            let line = format!(" {}", request.text.replace(char::is_control, " "));
            client
                .set_language(ClientScope::Current, request.language)?
                .check_status(OK_LANGUAGE_SET)?;
            client
                .set_volume(ClientScope::Current, volume)?
                .check_status(OK_VOLUME_SET)?;
            client
                .speak()?
                .check_receiving_data()?
                .send_line(&line)?
                .receive_message_id()?;
        }
        self.0 = Some(client);
        Ok(())
    }
}

fn connect() -> Result<Client<UnixStream>, Failure> {
    // The service's socket lies in this folder, so without the folder it is not started.
    std::env::var("XDG_RUNTIME_DIR")?;
    Ok(Builder::new()
        .timeout(Duration::from_secs(10))
        .with_spawn()?
        .build()?)
}
